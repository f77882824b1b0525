// Carries a reader's place to the same page in another language. Translations keep the English
// page's blocks in the same order, so a block's number means the same in each.
import { slots } from '$lib/classroom/embed/parts';

const PLACE = /^#block=(\d+)$/;
const blocks = (): Element[] => [...document.querySelectorAll('article.prose > *')];

/** The fragment that reopens what is on screen: a figure as it stands, or else a block of prose. */
export function readingPlace(): string {
  const all = blocks();
  if (all.length === 0) return location.hash;
  const line = innerHeight / 3;
  const index = all.findIndex((block) => block.getBoundingClientRect().bottom > line);
  const name = all[index]?.matches('[data-part]') && all[index].id;
  const figure = [...slots].find((slot) => slot.name === name)?.handle?.fragment();
  return figure || (scrollY > 0 ? `#block=${index < 0 ? all.length - 1 : index}` : '');
}

export function returnToPlace(): void {
  const block = blocks()[Number(PLACE.exec(location.hash)?.[1])];
  if (block)
    requestAnimationFrame(() => scrollBy(0, block.getBoundingClientRect().top - innerHeight / 4));
}
