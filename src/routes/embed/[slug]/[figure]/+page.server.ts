import { lessons } from '$lessons/outline.server';
import { partsOf } from '$lessons/parts';
import { topicShowing } from '../../../part-pages.server';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () =>
  lessons.flatMap(({ slug }) => Object.keys(partsOf(slug)).map((figure) => ({ slug, figure })));

export const load = (({ params }) => ({
  topic: topicShowing(params.slug, params.figure),
})) satisfies PageServerLoad;
