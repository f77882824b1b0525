import { lessonOffers } from '$lessons/offers.server';
import type { PageServerLoad } from './$types';

export const load = (async () => ({ lessons: await lessonOffers() })) satisfies PageServerLoad;
