import { withProse } from '../../lesson-page';
import type { PageLoad } from './$types';

export const load = (async ({ parent }) => withProse(await parent())) satisfies PageLoad;
