import type { Component } from 'svelte';
import { englishPaths, locate, translated } from './paths';

const pages = import.meta.glob<{ default: Component }>([
  './*/[a-z][a-z].md',
  './*/deeper/*/[a-z][a-z].md',
]);

/** Fetches the prose of one page, which is a chunk of its own. */
export async function loadProse(slug: string, topic?: string): Promise<Component> {
  const path = englishPaths(pages).find(
    (path) => locate(path).slug === slug && locate(path).topic === topic,
  );
  if (!path) throw new Error(`There is no lesson page ${slug}/${topic ?? ''}`);
  return (await translated(pages, path)()).default;
}
