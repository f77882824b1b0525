import { createHash } from 'node:crypto';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';

const CACHE = 'node_modules/.cache/kernelscope-simd';
// The memory is a worker's heap, so a module may have no data, stack or allocator of its own.
const FLAGS = '-O3 --noAssert --runtime stub --importMemory --noExportMemory --enable simd';

/**
 * `import builds from './name.simd.ts?wasm'` compiles AssemblyScript. It gives the modules as
 * strings of one character a byte, which compress better than base64, best first: with relaxed SIMD, if the source has a use for that, and without.
 * @type {import('vite').Plugin}
 */
export const simdKernels = {
  name: 'simd-kernels',
  enforce: 'pre',
  load: {
    filter: { id: /\.simd\.ts\?wasm$/ },
    async handler(id) {
      const path = id.replace('?wasm', '');
      const sources = await sourcesOf(path);
      for (const file of sources.keys()) this.addWatchFile(file);
      const text = [...sources.values()].join();
      const relaxed = text.includes('ASC_FEATURE_RELAXED_SIMD') ? [`${FLAGS},relaxed-simd`] : [];
      const builds = await Promise.all(
        [...relaxed, FLAGS].map((flags) => build(path, text, flags)),
      );
      return `export default ${JSON.stringify(builds)};`;
    },
  },
};

/** @type {(path: string) => Promise<Map<string, string>>} */
async function sourcesOf(path) {
  const text = await readFile(path, 'utf8');
  const imports = [...text.matchAll(/from '(.+)';/g)].map(([, to]) =>
    join(dirname(path), `${to}.ts`),
  );
  const imported = await Promise.all(imports.map(sourcesOf));
  return new Map([[path, text], ...imported.flatMap((sources) => [...sources])]);
}

/**
 * Cached, because the compiler takes seconds to start.
 * @type {(path: string, text: string, flags: string) => Promise<string>}
 */
async function build(path, text, flags) {
  const file = join(
    CACHE,
    createHash('sha256')
      .update(flags + text)
      .digest('hex'),
  );
  const cached = await readFile(file, 'latin1').catch(() => undefined);
  if (cached) return cached;

  const { default: asc } = await import('assemblyscript/asc');
  let binary = Buffer.alloc(0);
  const { error, stderr } = await asc.main(
    [relative('.', path), '--outFile', 'out.wasm', ...flags.split(' ')],
    { writeFile: (_, contents) => void (binary = Buffer.from(contents)) },
  );
  if (error) throw new Error(`${path}\n${stderr.toString()}`);
  const memory = new WebAssembly.Memory({ initial: 0 });
  // With no pages this fails for a module that has static data, or that imports anything else.
  if (flags === FLAGS) await WebAssembly.instantiate(binary, { env: { memory } });

  await mkdir(CACHE, { recursive: true });
  const partial = `${file}.${crypto.randomUUID()}`;
  await writeFile(partial, binary);
  // Windows refuses to replace a file that another build is reading, but that file is the same.
  await rename(partial, file).catch(() => rm(partial));
  return binary.toString('latin1');
}
