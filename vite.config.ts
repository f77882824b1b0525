import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { chunkGroups } from './tools/chunks.js';
import { inlinedMessages } from './tools/inline-messages.js';
import { katexWoff2Only } from './tools/katex-fonts.js';
import { BUNDLED } from './tools/licences.js';
import { messageSlots } from './tools/message-slots.js';
import { shortPreloads } from './tools/preloads.js';
import { proseText } from './tools/prose-text.js';
import { rawText } from './tools/raw-text.js';
import { simdKernels } from './tools/simd-plugin.js';
import { translations } from './tools/translations.js';
import { weslTables } from './tools/wesl-tables.js';
import { workerChunks } from './tools/worker-chunks.js';

/** `full` or `data`. The quick suite has no name. */
const suite = process.env.SUITE;
/** Where the site will be published, if that is known. It ends in one slash. */
const siteUrl = process.env.SITE_URL ? new URL(process.env.SITE_URL).href.replace(/\/*$/, '/') : '';

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [
    katexWoff2Only,
    weslTables,
    rawText,
    simdKernels,
    translations,
    messageSlots(),
    workerChunks,
    inlinedMessages(),
    proseText(),
    sveltekit(),
    shortPreloads(),
  ],
  worker: { plugins: () => [messageSlots({ quoted: true })] },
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
    include: [`{src,kernels,lessons,tools}/**/*${suite ? `.${suite}` : ''}.test.ts`],
    exclude: suite ? [] : ['**/*.{full,data}.test.ts'],
    setupFiles: ['src/lib/exercises/kernel/testing/no-worker.ts'],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    testTimeout: suite ? 600_000 : 60_000,
  },
}));
