import { useLanguage } from '$lib/text/languages';
import type { ClientInit } from '@sveltejs/kit';

export const init: ClientInit = () => useLanguage(document.documentElement.lang);
