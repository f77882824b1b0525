import { compile, preprocess } from 'svelte/compiler';
import { expect, test } from 'vitest';
import { markdown } from './markdown.js';

async function convert(text: string) {
  const { code } = await preprocess(text, markdown, { filename: 'en.md' });
  expect(compile(code, {}).warnings).toEqual([]);
  return code;
}

test('a listing reaches its component unchanged', async () => {
  const source = 'fn f(a: array<f32>) { let s = "$&"; } // </script>';
  const code = await convert(`\`\`\`wgsl\n${source}\n\`\`\``);
  expect(JSON.parse(/source=\{(".*")\}/.exec(code)![1])).toBe(source);
  expect(code).toContain('import Code from');
});

test('a paragraph may open with a term, and ordinary links are left alone', async () => {
  const code = await convert('[Kernels](term:kernel) run [here](https://example.org/).');
  expect(code).toMatch(/<p>.*<Term to="kernel">Kernels<\/Term> run <a\s+href="https:/s);
});

test('equations are set at build time, and a bad one is refused', async () => {
  expect(await convert('$$\n\\frac{a}{b}\n$$')).toContain('katex-display');
  await expect(convert('$\\nonsense$')).rejects.toThrow('nonsense');
});

test('punctuation stays on the line of the term before it', async () => {
  const code = await convert('Run a [kernel](term:kernel), twice.');
  expect(code).toMatch(/<span class="tied">.*kernel<\/Term>,<\/span> twice/s);
});
