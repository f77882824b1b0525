import { useLanguage } from '$lib/text/languages';
import { BASE_LOCALE } from '$lib/text/locale';
import type { Handle } from '@sveltejs/kit';

/** Pages are prerendered one at a time, so the language can be global here as it is in a page. */
export const handle: Handle = async ({ event, resolve }) => {
  const code = event.params.language ?? BASE_LOCALE;
  await useLanguage(code);
  return resolve(event, { transformPageChunk: ({ html }) => html.replace('%language%', code) });
};
