import { hasCompanion } from '$lessons/companions';
import { lessons } from '$lessons/outline.server';
import { inEveryLanguage } from '$lib/text/languages';
import { error } from '@sveltejs/kit';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () =>
  inEveryLanguage(
    lessons()
      .filter(({ slug }) => hasCompanion(slug, 'slides'))
      .map(({ slug }) => ({ slug })),
  );

export const load = (({ params }) => ({
  lesson: lessons().find(({ slug }) => slug === params.slug) ?? error(404),
})) satisfies PageServerLoad;
