// The architecture as a table, which ESLint enforces. docs/architecture.md explains it.
import { existsSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { ROOT } from './shell.js';

/**
 * @typedef {object} Layer
 * @property {string} folder A `*` makes each folder there a module of its own.
 * @property {string[] | 'every file'} [entries] What outsiders may import, besides the index.
 */

/**
 * A module imports only from those below it in this list. Modules of one `*` row may import each
 * other, as long as they form no ring.
 * @type {Layer[]}
 */
const LAYERS = [
  { folder: 'src/routes' },
  { folder: 'src/lib/features/*', entries: ['index.server.ts', 'prose.css'] },
  { folder: 'lessons/*', entries: 'every file' },
  {
    folder: 'src/lib/exercises',
    entries: ['views/index.ts', 'views/ExerciseFrame.svelte', 'grading.ts'],
  },
  {
    folder: 'src/lib/kit',
    entries: [
      'model.ts',
      'trace/index.ts',
      'circuit/index.ts',
      'editor/index.ts',
      'styles/index.css',
    ],
  },
  { folder: 'src/lib/script' },
  { folder: 'src/lib/workloads/*' },
  { folder: 'src/lib/workloads' },
  { folder: 'src/lib/files', entries: ['results.ts', 'text.ts'] },
  { folder: 'kernels', entries: 'every file' },
  {
    folder: 'src/lib/job',
    entries: ['run.ts', 'simulate.ts', 'trace.ts', 'background.ts', 'circuit.ts'],
  },
  { folder: 'src/lib/runtime', entries: ['select.ts', 'recover.ts', 'workers.ts', 'random.ts'] },
  { folder: 'src/lib/hardware', entries: ['verilog.ts', 'circuit.ts', 'circuit-verilog.ts'] },
  { folder: 'src/lib/simulator', entries: ['run.ts', 'trace-only.ts', 'background.ts'] },
  { folder: 'src/lib/compiler', entries: ['wgsl.ts', 'c.ts', 'cpu.ts', 'to-wgsl.ts'] },
  { folder: 'src/lib/storage', entries: 'every file' },
  { folder: 'src/lib/workers', entries: 'every file' },
  { folder: 'src/lib/text', entries: 'every file' },
];

/** Within a module: the first pattern's files may not import the second's. */
const INNER_RULES = [
  {
    from: /^lessons\/[^/]+\/(model|exercises|timings)\//,
    to: /\/figures\/|^src\/lib\/(kit\/(?!model\.ts)|exercises\/views\/)/,
    why: 'A lesson’s model, exercises and experiments know no view. Use $lib/kit/model.',
  },
  {
    from: /^src\/lib\/compiler\/(ir|lower|back)\//,
    to: /^src\/lib\/compiler\/front\//,
    why: 'Only a front end knows a language.',
  },
  {
    from: /^src\/lib\/(simulator|hardware|runtime\/cpu)\//,
    to: /^src\/lib\/compiler\/(wgsl|c)\.ts$/,
    why: 'This code runs in workers, which are sent a Program and hold no front end.',
  },
];

/** @type {Record<string, string | undefined>} */
const ALIASES = { $lib: 'src/lib', $kernels: 'kernels', $lessons: 'lessons' };
const FIRST_WITHOUT_SVELTE = LAYERS.findIndex(({ folder }) => folder === 'src/lib/script');

/** @param {string} path */
const fromRoot = (path) => relative(ROOT, path).replaceAll('\\', '/');

/**
 * The file of ours that an import names, from the root. A `?raw` import only shows a file's text.
 * @param {string} importer From the root.
 * @param {string} specifier
 * @returns {string | undefined}
 */
export function resolveImport(importer, specifier) {
  const [path, query] = specifier.split('?');
  const [first, ...rest] = path.split('/');
  const start = first.startsWith('.') ? join(dirname(importer), first) : ALIASES[first];
  if (!start || query === 'raw') return undefined;
  const found = ['', '.ts', '/index.ts']
    .map((ending) => join(ROOT, start, ...rest) + ending)
    .find((file) => existsSync(file) && statSync(file).isFile());
  return found && fromRoot(found);
}

/**
 * @param {string} file
 * @returns {{ rank: number, folder: string, entries: Layer['entries'] } | undefined}
 */
function moduleOf(file) {
  for (const [rank, { folder, entries }] of LAYERS.entries()) {
    const [match] = RegExp(`^${folder.replace('*', '(?!messages/)[^/]+')}/`).exec(file) ?? [];
    if (match) return { rank, folder: match, entries };
  }
}

/**
 * Why this import is not allowed, if it is not.
 * @param {string} importer From the root.
 * @param {string} specifier
 * @returns {string | undefined}
 */
export function importFault(importer, specifier) {
  const from = moduleOf(importer);
  if (!from) return undefined;
  // `languages` alone makes addresses, and only pages use it.
  const needsPage = /^(svelte|\$app)(\/|$)|\/text\/languages$/.test(specifier);
  if (needsPage && from.rank >= FIRST_WITHOUT_SVELTE && !importer.endsWith('text/languages.ts'))
    return 'From src/lib/script down, nothing knows Svelte or a page.';

  const file = resolveImport(importer, specifier);
  const to = file && moduleOf(file);
  if (!to) return undefined;
  const broken = INNER_RULES.find((rule) => rule.from.test(importer) && rule.to.test(file));
  if (broken) return broken.why;
  if (to.rank < from.rank) return `${from.folder} lies below ${to.folder}, so cannot import it.`;
  if (importer.startsWith(to.folder) || to.entries === 'every file') return undefined;
  const entries = ['index.ts', ...(to.entries ?? [])];
  if (entries.includes(file.slice(to.folder.length))) return undefined;
  return `Enter ${to.folder} through one of its entries: ${entries.join(', ')}.`;
}

/** @type {import('eslint').Rule.RuleModule} */
export const layersRule = {
  create(context) {
    /** @param {{ source?: import('estree').Expression | null }} node */
    function check({ source }) {
      if (source?.type !== 'Literal') return;
      const message = importFault(fromRoot(context.filename), String(source.value));
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
