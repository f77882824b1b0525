import { outlineOf, pages } from '$lessons/outline.server';
import { error } from '@sveltejs/kit';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () =>
  pages.flatMap(({ slug, topic }) => (topic ? [{ slug, topic }] : []));

export const load = (({ params }) => ({
  outline: outlineOf(params.slug, params.topic) ?? error(404),
})) satisfies PageServerLoad;
