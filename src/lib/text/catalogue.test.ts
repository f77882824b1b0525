import { afterEach, expect, test } from 'vitest';
import { catalogue } from './catalogue';
import { BASE_LOCALE, setLanguage } from './locale';

const en = { reads: { one: '{count} read', other: '{count} reads' }, named: 'File {name}' };
const t = catalogue(en, 'here');

afterEach(() => setLanguage({ code: BASE_LOCALE, translations: {} }));

test('picks the plural form and formats numbers', () => {
  expect(t('reads', { count: 1 })).toBe('1 read');
  expect(t('reads', { count: 12288 })).toBe('12,288 reads');
});

test('uses the current language, and English where it has no text', () => {
  setLanguage({ code: 'es', translations: { here: { reads: { other: '{count} lecturas' } } } });
  expect(t('reads', { count: 12288.5 })).toBe('12.288,5 lecturas');
  expect(t('named', { name: 'a.csv' })).toBe('File a.csv');
});

test('never expands a placeholder inside a value', () => {
  expect(t('named', { name: '{name} $&' })).toBe('File {name} $&');
});
