// A canvas holds several copies of its pixels, which for one plot come to tens of megabytes.
import { flushSync } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { preferences } from '../page/preferences.svelte';

/** A reader who scrolls back sooner than this finds the picture still there. */
const LINGER_MS = 5000;

/** Draws again whenever what `draw` reads changes, and gives up the pixels while far off screen. */
export function drawnWhileNear(
  draw: (canvas: HTMLCanvasElement) => void,
): Attachment<HTMLCanvasElement> {
  return (canvas) => {
    let away = $state(false);
    let timer: ReturnType<typeof setTimeout> | undefined;
    let near = true;

    function wake(): void {
      clearTimeout(timer);
      away = false;
      if (!near) timer = setTimeout(() => (away = true), LINGER_MS);
    }
    const beforePrint = (): void => flushSync(wake);

    // An iframe of another origin is given no margin, but its figure's edge shows before the canvas.
    const observer = new IntersectionObserver(
      (entries) => {
        near = entries[entries.length - 1].isIntersecting;
        wake();
      },
      { rootMargin: '100%' },
    );
    observer.observe(canvas.closest('figure') ?? canvas);
    addEventListener('beforeprint', beforePrint);

    $effect(() => {
      if (away && !preferences.onPaper) canvas.width = canvas.height = 0;
      else draw(canvas);
    });
    return () => {
      clearTimeout(timer);
      observer.disconnect();
      removeEventListener('beforeprint', beforePrint);
    };
  };
}
