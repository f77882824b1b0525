import { lessons, topicShowing } from '$lessons/outline.server';
import { partsOf } from '$lessons/parts';
import { inEveryLanguage } from '$lib/text/languages';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () =>
  inEveryLanguage(
    lessons().flatMap(({ slug }) => Object.keys(partsOf(slug)).map((figure) => ({ slug, figure }))),
  );

export const load = (({ params }) => ({
  topic: topicShowing(params.slug, params.figure),
})) satisfies PageServerLoad;
