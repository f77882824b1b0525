import type { Plugin } from 'vite';

/**
 * KaTeX offers each font in three formats. Every browser that runs this site reads the first.
 */
export const katexWoff2Only: Plugin = {
  name: 'katex-woff2-only',
  enforce: 'pre',
  transform: {
    filter: { id: /katex\.min\.css/ },
    handler: (css) => css.replace(/,url\([^)]+\.(?:woff|ttf)\) format\("\w+"\)/g, ''),
  },
};

/**
 * Chart.js's time and radial scales read a property as their classes are defined, so the bundler
 * keeps them although no plot uses them. Marking those reads as pure lets it drop a tenth of the library.
 */
export const chartWithoutUnusedScales: Plugin = {
  name: 'chart-without-unused-scales',
  transform: {
    filter: { id: /chart\.js\/dist\/chart\.js$/ },
    handler: (code) => ({
      code: code.replace(
        /(?<=callback: |static defaults = )(Ticks\.formatters\.\w+|TimeScale\.defaults)/g,
        '/* @__PURE__ */ (() => $1)()',
      ),
      map: null,
    }),
  },
};
