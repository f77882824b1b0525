import { siteAdapter } from './tools/adapter.js';
import { markdown } from './tools/markdown.js';

/** @type {import('@sveltejs/kit').Config} */
export default {
  extensions: ['.svelte', '.md'],
  preprocess: markdown,
  compilerOptions: {
    // A component with no rune, as most prose is, would bring Svelte 4's ways to every page.
    runes: true,
    // SvelteKit's generated root component uses syntax that Svelte has since deprecated.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
  },
  kit: {
    adapter: siteAdapter(),
    // The page registers it, since SvelteKit's own script would do so in embeds too, and can throw.
    serviceWorker: { register: false },
    files: { assets: 'public' },
    alias: { $kernels: 'kernels', $lessons: 'lessons' },
    // A site with no deeper page is fine; a broken link or a missing anchor is not.
    prerender: { handleUnseenRoutes: 'ignore' },
    typescript: {
      // The type checker covers all source and no tests. AssemblyScript checks its own files.
      config(config) {
        config.include.push('../kernels/**/*.ts', '../lessons/**/*.ts', '../lessons/**/*.svelte');
        config.exclude.push('../**/*.test.ts', '../**/testing/**', '../**/*.simd.ts');
      },
    },
  },
};
