import { withProse } from '../../../../lesson-page';
import type { PageLoad } from './$types';

export const load = (({ data }) => withProse(data)) satisfies PageLoad;
