import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { chunkGroups } from './tools/chunks.js';
import { BUNDLED } from './tools/licences.js';
import { simdKernels } from './tools/simd-plugin.js';
import { translations } from './tools/translations.js';
import { chartWithoutUnusedScales, katexWoff2Only } from './tools/vite-plugins.ts';

const full = process.env.SUITE === 'full';
/** Where the site will be published, if that is known. It ends in one slash. */
const siteUrl = process.env.SITE_URL ? new URL(process.env.SITE_URL).href.replace(/\/*$/, '/') : '';

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [katexWoff2Only, chartWithoutUnusedScales, simdKernels, translations, sveltekit()],
  worker: { plugins: () => [translations] },
  define: { 'import.meta.env.SITE_URL': JSON.stringify(siteUrl) },
  build: {
    license: { fileName: BUNDLED },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: isSsrBuild ? {} : { codeSplitting: { groups: chunkGroups } },
    },
  },
  server: { fs: { allow: ['kernels', 'lessons'] } },
  test: {
    include: [`{src,kernels,lessons,tools}/**/*${full ? '.full' : ''}.test.ts`],
    exclude: full ? [] : ['**/*.full.test.ts'],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: full ? 600_000 : 60_000,
  },
}));
