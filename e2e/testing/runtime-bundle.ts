import { resolve } from 'node:path';
import type { Page } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import type { Harness } from '../../src/lib/runtime/testing/page';
import { simdKernels } from '../../tools/simd-plugin.js';

declare global {
  const harness: Harness;
}

let bundle: Promise<string> | undefined;

async function buildBundle() {
  const [result] = (await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    plugins: [simdKernels],
    resolve: { alias: { $lib: resolve('src/lib'), $kernels: resolve('kernels') } },
    build: {
      write: false,
      minify: false,
      lib: { entry: 'src/lib/runtime/testing/page.ts', formats: ['iife'], name: 'suite' },
    },
  })) as Rolldown.RolldownOutput[];
  return result.output[0].code;
}

/** Adds the runtime and its device suite to the page, as the global `harness`. */
export async function addHarness(page: Page) {
  await page.addScriptTag({ content: await (bundle ??= buildBundle()) });
}
