// Captions and labels use the names of the kernel's language, such as "thread" and "block" for CUDA.
import type { Rules } from '$lib/compiler';
import { wordsOf, type Trace } from '$lib/simulator';
import type { MessageValues } from '$lib/text/catalogue';

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** A frame labels hundreds of work-items, so the words are looked up once. */
const known = new WeakMap<Rules, MessageValues>();

/** A message's values, and those of placeholders such as `{workItem}` and `{WorkItem}`. */
export function withTerms({ rules }: Pick<Trace, 'rules'>, values?: MessageValues): MessageValues {
  if (!known.has(rules)) {
    const words = Object.entries(wordsOf(rules.language));
    const openers = words.map((pair) => pair.map((each) => capitalised(String(each))));
    known.set(rules, Object.fromEntries([...words, ...openers]));
  }
  return { ...known.get(rules), ...values };
}
