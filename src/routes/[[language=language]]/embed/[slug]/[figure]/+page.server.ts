import { lessons, topicShowing } from '$lib/features/course/index.server';
import { partsOf } from '$lib/features/course';
import { inEveryLanguage } from '$lib/text/languages';
import { error } from '@sveltejs/kit';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () =>
  inEveryLanguage(
    lessons().flatMap(({ slug }) => Object.keys(partsOf(slug)).map((figure) => ({ slug, figure }))),
  );

export const load = (({ params }) => ({
  kind: partsOf(params.slug)[params.figure]?.kind ?? error(404),
  topic: topicShowing(params.slug, params.figure),
})) satisfies PageServerLoad;
