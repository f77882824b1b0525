import { hasCompanion } from '$lessons/companions';
import { workedExercises } from '$lessons/offers.server';
import { lessons } from '$lessons/outline.server';
import { inEveryLanguage } from '$lib/text/languages';
import { error } from '@sveltejs/kit';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () =>
  inEveryLanguage(lessons().map(({ slug }) => ({ slug })));

export const load = (async ({ params }) => ({
  lesson: lessons().find(({ slug }) => slug === params.slug) ?? error(404),
  hasSlides: hasCompanion(params.slug, 'slides'),
  exercises: await workedExercises(params.slug),
})) satisfies PageServerLoad;
