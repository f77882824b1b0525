// Turns a lesson's Markdown into a Svelte component, at build time.
import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import katex from 'katex';
import { mdsvex } from 'mdsvex';
import remarkMath from 'remark-math';
import { markTerms } from './reword.js';
import { readText, withPlainLineEnds } from './text.js';

/** @typedef {import('svelte/compiler').PreprocessorGroup} Step */
/** @typedef {{ type: string, value: string, url?: string, depth?: number, children?: MarkdownNode[] }} MarkdownNode */

const PROSE = 'features/course/prose';
/** The components that Markdown may use with no import, and the folder of each. */
const COMPONENTS = [
  ...readdirSync(new URL(`../src/lib/${PROSE}`, import.meta.url)).map((file) => ({
    name: basename(file, '.svelte'),
    folder: PROSE,
  })),
  { name: 'Slide', folder: 'features/slides' },
];
/**
 * `[text](scheme:target)` becomes `<Component to="target">text</Component>`.
 * @type {Record<string, string>}
 */
const LINK_COMPONENTS = { term: 'Term', lesson: 'LessonLink', page: 'PageLink', key: 'Key' };

/**
 * @param {string} value
 * @returns {MarkdownNode}
 */
const html = (value) => ({ type: 'html', value });
/**
 * Text as a JavaScript expression that no later stage mistakes for markup.
 * @param {string} text
 */
const literal = (text) => JSON.stringify(text).replaceAll('<', '\\u003c');

/** A longer equation must stay free to wrap. */
const SHORT_EQUATION = 24;

/**
 * A line may break after a term's button or an equation, so punctuation is tied to them.
 * @param {MarkdownNode} node
 * @param {number} index
 * @param {MarkdownNode[]} siblings
 */
function tiePunctuation(node, index, siblings) {
  const next = siblings[index + 1];
  const [marks] = (next?.type === 'text' && /^[,.;:)?!»”]+/.exec(next.value)) || [];
  const isShortEquation = node.type === 'inlineMath' && node.value.length <= SHORT_EQUATION;
  if (!marks || !(isShortEquation || node.url?.startsWith('term:'))) return node;
  next.value = next.value.slice(marks.length);
  return [html('<!----><span class="tied">'), node, html(`${marks}</span>`)];
}

/**
 * @param {MarkdownNode} node
 * @returns {MarkdownNode | MarkdownNode[]}
 */
function rewrite(node) {
  if (node.children) node.children = node.children.flatMap(tiePunctuation).flatMap(rewrite);
  if (node.type === 'inlineMath' || node.type === 'math') {
    const displayMode = node.type === 'math';
    const set = `{@html ${literal(katex.renderToString(node.value, { displayMode }))}}`;
    // A wide equation scrolls, so the keyboard must be able to reach it.
    const opening =
      '<!-- svelte-ignore a11y_no_noninteractive_tabindex --><div class="equation" tabindex="0">';
    return html(displayMode ? `${opening}${set}</div>` : set);
  }
  const [scheme, target] = node.type === 'link' ? (node.url ?? '').split(':') : [];
  if (!Object.hasOwn(LINK_COMPONENTS, scheme)) return node;
  const name = LINK_COMPONENTS[scheme];
  // The comment keeps a paragraph that opens with a component from losing its <p>.
  return [html(`<!----><${name} to="${target}">`), ...(node.children ?? []), html(`</${name}>`)];
}

/**
 * Headings are known by their numbers, which are the same in every language.
 * @param {MarkdownNode} page
 */
function numberSections({ children = [] }) {
  const headings = children.filter(({ type, depth }) => type === 'heading' && depth === 2);
  for (const [index, heading] of headings.entries())
    Object.assign(heading, { data: { hProperties: { id: `section-${index + 1}` } } });
}

/**
 * @param {string} source
 * @param {string | null} [fence]
 */
function listing(source, fence) {
  const language = fence && ['wgsl', 'cuda', 'opencl', 'ts'].includes(fence) ? fence : 'text';
  return `<Code language="${language}" source={${literal(source)}} />`;
}

/**
 * Imports the prose components that a page uses, so that authors and translators need not.
 * @type {Step}
 */
const importProseComponents = {
  name: 'import-prose-components',
  markup({ content, filename }) {
    if (!filename?.endsWith('.md')) return undefined;
    const imports = COMPONENTS.filter(({ name }) => RegExp(`<${name}[\\s/>]`).test(content))
      .map(({ name, folder }) => `import ${name} from '$lib/${folder}/${name}.svelte';`)
      .join('');
    const code = content.replace('<script context="module">', '<script module>');
    const script = /<script(?: lang="ts")?>/;
    return {
      code: script.test(code)
        ? code.replace(script, (tag) => tag + imports)
        : `<script>${imports}</script>${code}`,
    };
  },
};

/**
 * A translation is text alone: it runs the script of the English page beside it.
 * @type {Step}
 */
const shareScript = {
  name: 'share-script',
  markup({ content, filename }) {
    if (!filename?.endsWith('.md') || basename(filename) === 'en.md') return undefined;
    const english = join(dirname(filename), 'en.md');
    const [script = ''] = /^<script.*?<\/script>/ms.exec(readText(english)) ?? [];
    const code = content.replace(/^(---\n.*?\n---\n)?/s, (front) => `${front}\n${script}\n\n`);
    return { code, dependencies: [english] };
  },
};

/**
 * Gives a page the list of the figures and exercises that it names, which `partsFrom` reads.
 * @type {Step}
 */
const listParts = {
  name: 'list-parts',
  markup({ content, filename = '' }) {
    const folder = /lessons\/\d[^/]*(?=\/.*\.md$)/.exec(filename.replaceAll('\\', '/'))?.[0];
    if (!folder) return undefined;
    const globs = [...content.matchAll(/\b(?:name|figure)="([a-z][\w-]*)"/g)].flatMap(
      ([, name]) => [
        `/${folder}/figures/${name}.svelte`,
        `/${folder}/exercises/${name}/exercise.ts`,
      ],
    );
    const files = `import.meta.glob(${JSON.stringify(globs)}, { caseSensitive: true })`;
    const list = `export const partFiles = ${globs.length > 0 ? files : '{}'};`;
    const script = content.includes('<script module>') ? '' : '<script module></script>';
    return { code: (script + content).replace('<script module>', (tag) => tag + list) };
  },
};

/**
 * An editor on Windows may save a byte-order mark and CRLF, and the later steps expect neither.
 * @type {Step}
 */
const plainLineEnds = {
  name: 'plain-line-ends',
  markup({ content, filename }) {
    return filename?.endsWith('.md') ? { code: withPlainLineEnds(content) } : undefined;
  },
};

export const markdown = [
  plainLineEnds,
  shareScript,
  mdsvex({
    extensions: ['.md'],
    highlight: { highlighter: listing, optimise: false },
    remarkPlugins: [remarkMath, () => rewrite, () => numberSections, () => markTerms],
  }),
  importProseComponents,
  listParts,
];
