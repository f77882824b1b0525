// Each language has its own names for the same things, and a message uses the reader's.
import { volume, type Rules, type Triple } from '$lib/compiler';
import type { MessageValues } from '$lib/text/catalogue';
import { formatNumber } from '$lib/text/locale';
import { t } from './messages';

export type Language = Rules['language'];

/** Values for the placeholders that any message may use. */
export function wordsOf(language: Language): MessageValues {
  const cuda = language === 'cuda';
  return {
    workItem: t(cuda ? 'thread' : 'workItem'),
    workItems: t(cuda ? 'threads' : 'workItems'),
    workGroup: t(cuda ? 'block' : 'workGroup'),
    workGroups: t(cuda ? 'blocks' : 'workGroups'),
    aGroup: t(cuda ? 'block' : 'group'),
    someGroups: t(cuda ? 'blocks' : 'groups'),
    groupMemory: t(`${language}GroupMemory`),
  };
}

/** Words the messages about one launch. */
export class Wording {
  constructor(
    readonly language: Language,
    private readonly workgroups: Triple,
  ) {}

  /** A message's own values, and the language's words. */
  with(values: MessageValues = {}): MessageValues {
    return { ...wordsOf(this.language), ...values };
  }

  number(value: number | bigint): string {
    const size = Math.abs(Number(value));
    if (Number.isInteger(size) && size < 2 ** 32)
      return formatNumber(Number(value), { useGrouping: false });
    const notation = size < 1e-4 || size >= 1e9 ? 'scientific' : 'standard';
    return formatNumber(Number(value), {
      maximumSignificantDigits: 4,
      useGrouping: false,
      notation,
    });
  }

  /** Such as "work-item 3 of group 2". The group is left out if there is only one. */
  who({ group, item }: { group: number; item: number }): string {
    const key = volume(this.workgroups) > 1 ? 'itemInGroup' : 'item';
    return t(key, this.with({ item: String(item), group: String(group) }));
  }
}
