import { LANGUAGES } from '$lib/text/languages';
import { BASE_LOCALE } from '$lib/text/locale';
import type { ParamMatcher } from '@sveltejs/kit';

export const match: ParamMatcher = (code) => code !== BASE_LOCALE && LANGUAGES.includes(code);
