import { partsOf, type Part } from '$lib/features/course';
import { error } from '@sveltejs/kit';
import type { PageLoad } from './$types';

export const load = (({ params, data }) => ({
  ...data,
  // SvelteKit links the styles of all that a page can load while it is prerendered, which would be
  // those of every figure. Only a browser ever loads a part.
  part: import.meta.env.SSR
    ? ({ kind: data.kind } as Part)
    : (partsOf(params.slug)[params.figure] ?? error(404)),
})) satisfies PageLoad;
