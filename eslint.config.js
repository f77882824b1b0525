import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layersRule } from './tools/layers.js';

export default defineConfig(
  globalIgnores([
    'build',
    '.svelte-kit',
    '.gpu',
    '.experiments',
    'test-results',
    'playwright-report',
  ]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // Links go through `pageAddress`, which calls `resolve` and adds the language.
    rules: {
      'no-undef': 'off',
      'svelte/no-navigation-without-resolve': ['error', { ignoreLinks: true }],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'SvelteElement[kind=html] > SvelteStartTag > SvelteSpreadAttribute',
          message: 'Name the attributes. One spread on an element adds over 1 kB to every page.',
        },
      ],
    },
  },
  {
    files: ['**/*.ts', '**/*.svelte'],
    ignores: ['**/*.test.ts', '**/testing/**', 'e2e/**'],
    plugins: { kernelscope: { rules: { layers: layersRule } } },
    rules: {
      'kernelscope/layers': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['**/*.test.ts', '**/testing/**', 'e2e/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
