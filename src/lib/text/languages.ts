// The languages of the site. Every one but English lives under a folder named by its code.
import { resolve } from '$app/paths';
import loaders from 'virtual:translations';
import { BASE_LOCALE, locale, setLanguage } from './locale';

export const LANGUAGES = [BASE_LOCALE, ...Object.keys(loaders)];

/** A page keeps one language for life, so this runs once, before anything is drawn. */
export async function useLanguage(code: string): Promise<void> {
  const translations = (await loaders[code]?.())?.default;
  setLanguage(translations ? { code, translations } : { code: BASE_LOCALE, translations: {} });
}

/** The part of a language's addresses that names it. */
export const folderOf = (code: string): string => (code === BASE_LOCALE ? '' : `${code}/`);

/** The address of a page, such as `lessons/lms/`, under any sub-path. */
export function pageAddress(path = '', code = locale()): string {
  return resolve('/') + folderOf(code) + path;
}

/** The same pages in every language, for a route's `entries`. */
export function inEveryLanguage<Params>(pages: Params[]): (Params & { language?: string })[] {
  return LANGUAGES.flatMap((code) =>
    pages.map((params) => ({ ...params, language: code === BASE_LOCALE ? undefined : code })),
  );
}
