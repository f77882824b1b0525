/**
 * The WGSL parser comes in one file with a linker, whose tables of names are made by calls. The
 * bundler keeps a call unless it is told that the call has no effect.
 * @type {import('vite').Plugin}
 */
export const weslTables = {
  name: 'wesl-tables',
  apply: 'build',
  transform: {
    filter: { id: /node_modules\/wesl\/dist\/.*\.js$/ },
    handler: (code) => ({
      code: code.replace(
        /^(const \w+ = )((?:names|new Set)\([^;]*\));$/gm,
        '$1/* @__PURE__ */ (() => $2)();',
      ),
      map: null,
    }),
  },
};
