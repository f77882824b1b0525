import { catalogue } from '$lib/text/catalogue';
import en from './en.json';

export const t = catalogue(en, import.meta.glob('./*.json', { eager: true, import: 'default' }));
