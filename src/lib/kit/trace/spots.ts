// Tells travellers where a cell or a work-item is, without an element or an attribute for each.
import type { Attachment } from 'svelte/attachments';

/** The place in the window of the cell or work-item with this key, if the pane shows it. */
export type Locator = (key: string, pane: Element) => DOMRect | undefined;

const locators = new WeakMap<Element, Locator>();

export const offersSpots =
  (locate: Locator): Attachment =>
  (pane) => {
    pane.toggleAttribute('data-spots', true);
    locators.set(pane, locate);
  };

/** Searches every pane within `root`. */
export function spotsIn(root: Element): (key: string) => DOMRect | undefined {
  const panes = [...root.querySelectorAll('[data-spots]')];
  return (key) => {
    for (const pane of panes) {
      const box = locators.get(pane)?.(key, pane);
      if (box) return box;
    }
  };
}
