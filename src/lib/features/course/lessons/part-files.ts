import type { Part, Parts } from '../types';
import type { Component } from 'svelte';

/** One lesson's figure and exercise files, as `import.meta.glob` gives them. */
export type PartFiles = Record<string, () => Promise<{ default: unknown }>>;

/** A page of Markdown. The build gives it the files that it names, so that it lists no others. */
export interface ProseModule {
  default: Component;
  partFiles: PartFiles;
  /** In the built site the text is a file of its own: see `tools/prose-text.js`. */
  loadText?: () => Promise<void>;
}

/** Names the figures and exercises, and loads none of them yet. */
export function partsFrom(files: PartFiles): Parts {
  const parts: Parts = {};
  for (const [path, load] of Object.entries(files)) {
    const [, kind, name] = /(figure|exercise)s\/([^/.]+)/.exec(path) as string[];
    if (Object.hasOwn(parts, name)) throw new Error(`${path} has the name of another part`);
    parts[name] = { kind, load: async () => (await load()).default } as Part;
  }
  return parts;
}
