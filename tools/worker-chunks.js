// Lets a worker run the page's own chunks, so that what both need is downloaded once. A worker in a
// sandboxed iframe cannot fetch a script, so each such chunk becomes a function, whose text the
// page hands over. `src/lib/workers/from-chunks.ts` is the other half.
import { posix } from 'node:path';
import { parseAst } from 'vite';
import { slashed } from './translations.js';

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

const INLINE = '?worker&inline';
const SHARED = '?shares-chunks';
/** The other workers have little in common with a page, and Vite bundles each of them whole. */
const SHARING = /\/(runtime\/cpu|simulator|exercises\/kernel)\/worker\.ts$/;
/** The export that describes a chunk, as `SharedChunk` does. No minified name is as long. */
const SELF = '$chunk';
/** The bundler's short export names include words that cannot name a variable. */
const RESERVED = /^(do|if|in|for|let|new|try|var|default)$/;

/** @type {(code: string, node: { start: number, end: number }) => string} */
const textOf = (code, { start, end }) => code.slice(start, end);
/** @type {(node: { name: string } | { value: string }) => string} */
const nameOf = (node) => ('name' in node ? node.name : node.value);

/**
 * The worker's own statements run only in the worker. In the page it gives the worker's constructor.
 * @param {string} code
 */
function asEntry(code) {
  const { body } = parseAst(code);
  const imports = body.filter(({ type }) => type === 'ImportDeclaration');
  const statements = body.filter(({ type }) => !/^(Import|Export)/.test(type));
  return `import { workerFromChunks } from '$lib/workers/from-chunks';
${imports.map((node) => textOf(code, node)).join('\n')}
if (!self.document) {
${statements.map((node) => textOf(code, node)).join('\n')}
}
export default workerFromChunks(() => ${SELF});`;
}

/**
 * Rewrites a finished chunk as a function from its imports to its exports, and a call of that.
 * @param {string} code
 */
export function asFunction(code) {
  const [sources, parameters, results, statements] = /** @type {string[][]} */ ([[], [], [], []]);
  /** @type {string[]} */
  const names = [];
  for (const node of parseAst(code).body) {
    if (node.type === 'ImportDeclaration') {
      const bindings = node.specifiers.map((each) => {
        if (each.type !== 'ImportSpecifier') throw new Error(`Unexpected ${textOf(code, node)}`);
        return `${nameOf(each.imported)}:${each.local.name}`;
      });
      sources.push(textOf(code, node.source));
      parameters.push(`{${bindings.join()}}`);
    } else if (node.type === 'ExportNamedDeclaration' && !node.source && !node.declaration) {
      for (const { local, exported } of node.specifiers) {
        names.push(nameOf(exported));
        results.push(`${nameOf(exported)}:${nameOf(local)}`);
      }
    } else statements.push(textOf(code, node));
  }
  const modules = sources.map((_, index) => `$from${index}`);
  const reserved = names.filter((name) => RESERVED.test(name));
  const plain = names.filter((name) => !RESERVED.test(name));
  return [
    ...sources.map((source, index) => `import*as ${modules[index]} from${source};`),
    `export var ${SELF}=[function(${parameters.join()}){${statements.join('')};return{${results.join()}}},${modules.join()}],`,
    `$exports=${SELF}[0](${modules.join()}),{${plain.join()}}=$exports;`,
    ...reserved.map((name) => `var $_${name}=$exports.${name};export{$_${name} as ${name}};`),
  ].join('');
}

/** @type {import('vite').Plugin[]} */
export const workerChunks = [
  {
    name: 'worker-chunks:resolve',
    enforce: 'pre',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    resolveId: {
      filter: { id: /\?worker&inline$/ },
      async handler(source, importer) {
        const file = await this.resolve(source.slice(0, -INLINE.length), importer);
        if (file && SHARING.test(slashed(file.id)))
          return { id: file.id + SHARED, moduleSideEffects: false };
      },
    },
  },
  {
    name: 'worker-chunks',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    transform: { filter: { id: /\?shares-chunks$/ }, handler: asEntry },
    generateBundle(_, bundle) {
      /** @type {(chunk: Chunk) => boolean} */
      const isEntry = ({ moduleIds }) => moduleIds.some((id) => id.endsWith(SHARED));
      /** @type {Set<Chunk>} */
      const shared = new Set();
      /** @type {(chunk: Chunk, importers: Chunk[]) => void} */
      const share = (chunk, importers) => {
        const path = [...importers, chunk].map(({ name }) => name).join(' > ');
        /** @type {(fault: string) => never} */
        const refuse = (fault) =>
          this.error(`A worker needs the chunk ${path}, which ${fault}. See tools/chunks.js.`);
        if (importers.includes(chunk)) refuse('imports itself');
        if (importers.length > 0 && isEntry(chunk)) refuse('starts another worker');
        if (chunk.dynamicImports.length > 0 || chunk.code.includes('import.meta'))
          refuse('loads other files');
        for (const id of chunk.moduleIds) {
          if (/svelte/.test(posix.basename(slashed(id)))) refuse(`holds ${id}`);
          // The function returns its exports once, so a later assignment would not be seen.
          if (/^export let /m.test(this.getModuleInfo(id)?.code ?? ''))
            refuse(`exports a variable of ${id}`);
        }
        shared.add(chunk);
        for (const file of chunk.imports)
          share(/** @type {Chunk} */ (bundle[file]), [...importers, chunk]);
      };
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && isEntry(file)) share(file, []);
      for (const chunk of shared) chunk.code = asFunction(chunk.code);
    },
  },
];
