// Starts a worker from chunks that the page has loaded. `tools/worker-chunks.js` prepares them.

/** A function from a chunk's imports to its exports, and then the modules that it imports. */
export type SharedChunk = [body: (...imports: never[]) => object, ...{ $chunk: SharedChunk }[]];

/** A classic script that runs each chunk once, after those that it imports. */
export function scriptOf(entry: SharedChunk): string {
  const names = new Map<SharedChunk, string>();
  let script = '"use strict";';
  function add(chunk: SharedChunk): string {
    if (!names.has(chunk)) {
      const [body, ...imports] = chunk;
      const given = imports.map(({ $chunk }) => add($chunk));
      names.set(chunk, `$module${names.size}`);
      script += `const ${names.get(chunk)}=(${body})(${given});\n`;
    }
    return names.get(chunk) as string;
  }
  add(entry);
  return script;
}

/** Gives what Vite's `?worker&inline` gives: a function to call with `new`. */
export function workerFromChunks(entry: () => SharedChunk): (options: WorkerOptions) => Worker {
  const type = 'text/javascript;charset=utf-8';
  let blob: Blob | undefined;
  return function (options) {
    try {
      // The script is fetched later, so only the worker knows when its address can go.
      blob ??= new Blob([scriptOf(entry()), 'URL.revokeObjectURL(location.href);'], { type });
      return new Worker(URL.createObjectURL(blob), options);
    } catch {
      // A page's security policy may allow one kind of address and not the other.
      return new Worker(`data:${type},${encodeURIComponent(scriptOf(entry()))}`, options);
    }
  };
}
