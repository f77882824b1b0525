// The checker's messages are apart from the simulator's, so that a page which only traces loads none.
import { catalogue } from '$lib/text/catalogue';
import en from './en.json';

export const t = catalogue(en, 'src/lib/simulator/check');
export type MessageKey = Parameters<typeof t>[0];
