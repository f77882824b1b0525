/** See tools/translations.js. */
declare module 'virtual:translations' {
  type Translations = import('$lib/text/locale').Language['translations'];
  const loaders: Record<string, (() => Promise<{ default: Translations }>) | undefined>;
  export default loaders;
}
