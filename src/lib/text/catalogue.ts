import { formatNumber, language, locale } from './locale';

/** Text with `{name}` placeholders, or one such text per plural form of the `count` value. */
export type Message = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);
export type Messages = Record<string, Message>;
export type MessageValues = Record<string, string | number>;
export type Translate<M extends Messages> = (key: keyof M, values?: MessageValues) => string;

/**
 * Makes the `t` function of one `messages/` folder, which holds a JSON file per language.
 * `base` is the English file and gives the keys their type. `folder` is the path of the folder that
 * holds `messages/`, under which the build files the translations; a test checks that it is.
 * In the built site `base` is already in the page's language, with a few `en:` keys beside.
 */
export function catalogue<M extends Messages>(base: M, folder: string): Translate<M> {
  return (key, values) => {
    const translated = language().translations[folder] as Partial<M> | undefined;
    const message: Message = translated?.[key] ?? base[`${locale()}:${String(key)}`] ?? base[key];
    return fillMessage(message, values);
  };
}

/** The built site calls this directly wherever a key is written out: see `tools/inline-messages.js`. */
export function fillMessage(message: Message, values: MessageValues = {}): string {
  return pluralForm(message, values).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    if (!Object.hasOwn(values, name)) return placeholder;
    const value = values[name];
    return typeof value === 'number' ? formatNumber(value) : value;
  });
}

/** They are slow to make. */
const pluralRules: Record<string, Intl.PluralRules> = {};

function pluralForm(message: Message, { count }: MessageValues): string {
  if (typeof message === 'string') return message;
  const rules = (pluralRules[locale()] ??= new Intl.PluralRules(locale()));
  return message[rules.select(Number(count))] ?? message.other;
}
