// Shortens the lists of files that each dynamic import preloads. Their names are hashes, which do
// not compress, and Vite lists even the chunks that the importer has loaded already.

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */

/**
 * Every page would carry the lists of all routes and script entries, to spare one of them a round
 * trip. The router has that time anyway, since it starts on a route when its link is pointed at.
 */
const RARELY_AWAITED = /[\\/](nodes[\\/]\d+\.js|script[\\/]entries[\\/].*)$/;

/** @returns {import('vite').Plugin} */
export function shortPreloads() {
  /** @type {import('vite').Rolldown.OutputBundle} */
  let bundle = {};
  /** @type {(file: string) => Set<string>} */
  function loadedWith(file) {
    const files = new Set([file]);
    for (const each of files)
      for (const next of /** @type {Chunk} */ (bundle[each])?.imports ?? []) files.add(next);
    return files;
  }
  /** @type {(file: string) => boolean} */
  const hasStyles = (file) =>
    !!(/** @type {Chunk} */ (bundle[file])?.viteMetadata?.importedCss.size);

  /** @type {import('vite').ResolveModulePreloadDependenciesFn} */
  function resolveDependencies(file, dependencies, { hostId }) {
    if (RARELY_AWAITED.test(/** @type {Chunk} */ (bundle[file])?.facadeModuleId ?? ''))
      return dependencies.filter(hasStyles);
    const loaded = loadedWith(hostId);
    const wanted = dependencies.filter((each) => !loaded.has(each));
    // The import fetches its own file at once, unless it must first wait for a style sheet.
    return wanted.some(hasStyles) ? wanted : wanted.filter((each) => each !== file);
  }

  return {
    name: 'short-preloads',
    apply: 'build',
    applyToEnvironment: ({ config }) => config.consumer === 'client',
    config: () => ({ build: { modulePreload: { resolveDependencies } } }),
    generateBundle: (_, files) => void (bundle = files),
  };
}
