import type { Attachment } from 'svelte/attachments';

const MARGIN = 8;

/**
 * Keeps a native popover beside the button that opens it, and inside the window.
 * CSS anchor positioning can replace this once every supported browser has it.
 */
export const besideItsButton: Attachment<HTMLElement> = (popover) => {
  function place(): void {
    const button = document.querySelector(`[popovertarget="${popover.id}"]`);
    if (!button || !popover.matches(':popover-open')) return;
    popover.style.inset = '0 auto auto 0';
    popover.style.margin = '0';
    const anchor = button.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = popover;
    const room = document.documentElement.clientWidth - width - MARGIN;
    const fitsBelow = anchor.bottom + height + 2 * MARGIN <= innerHeight;
    const top = fitsBelow ? anchor.bottom + MARGIN : anchor.top - height - MARGIN;
    popover.style.left = `${Math.max(MARGIN, Math.min(anchor.left, room))}px`;
    popover.style.top = `${Math.max(MARGIN, top)}px`;
  }

  const listening = new AbortController();
  const { signal } = listening;
  popover.addEventListener('beforetoggle', () => requestAnimationFrame(place), { signal });
  for (const event of ['scroll', 'resize']) addEventListener(event, place, { signal });
  // Some of its contents may arrive after it has opened.
  const sizes = new ResizeObserver(() => requestAnimationFrame(place));
  sizes.observe(popover);
  return () => {
    listening.abort();
    sizes.disconnect();
  };
};
