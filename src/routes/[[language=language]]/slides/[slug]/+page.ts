import { loadCompanion } from '$lessons/companions';
import { partsOf } from '$lessons/parts';
import { error } from '@sveltejs/kit';
import type { PageLoad } from './$types';

export const load = (async ({ data, params }) => ({
  ...data,
  Slides: (await loadCompanion(params.slug, 'slides')) ?? error(404),
  parts: partsOf(params.slug),
})) satisfies PageLoad;
