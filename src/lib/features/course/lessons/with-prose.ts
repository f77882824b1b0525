import { partsFrom } from './part-files';
import { loadProse } from './prose';
import type { PageOutline, Parts } from '../types';
import type { Component } from 'svelte';

export interface PageWithProse {
  outline: PageOutline;
  Prose: Component;
  parts: Parts;
  /** If `Prose` cannot be drawn yet, a promise of when it can. */
  awaitedText: () => Promise<void> | undefined;
}

/** The page's HTML as it was served, until the page is live. */
function servedArticle(): Element | null {
  const isLive = 'ready' in document.documentElement.dataset;
  return isLive ? null : document.querySelector('article.prose');
}

/** Adds code, which cannot travel as data, to the outline made at build time. */
export async function withProse({ outline }: { outline: PageOutline }): Promise<PageWithProse> {
  const page = await loadProse(outline.lesson.slug, outline.topic);
  const served = page.loadText && servedArticle();
  if (!served) await page.loadText?.();
  return {
    outline,
    Prose: page.default,
    parts: partsFrom(page.partFiles),
    // Svelte discards HTML that something else has changed, as a browser's translator may.
    awaitedText: () => (served && !served.isConnected ? page.loadText?.() : undefined),
  };
}
