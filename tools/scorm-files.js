// Lists the files that the page of a SCORM package can load, so that a package holds no lesson.
import { join } from 'node:path';
import { PROSE } from './localise.js';
import { readText } from './text.js';

/** @typedef {{ file: string, imports?: string[], dynamicImports?: string[], css?: string[], assets?: string[] }} Chunk */

const ALWAYS = ['_app/version.json', 'favicon.svg', 'licences.txt'];
/** SvelteKit numbers its pages, and its first two are the root layout and the error page. */
const ROUTE_NODE = /\/nodes\/(\d+)\.js$/;

/**
 * @param {string} clientFolder
 * @param {string} page The built page's HTML, which names the chunks that it starts with.
 * @returns {string[]}
 */
export function scormFiles(clientFolder, page) {
  /** @type {Record<string, Chunk>} */
  const chunks = JSON.parse(readText(join(clientFolder, '.vite/manifest.json')));
  const isFirst = (/** @type {string} */ key) =>
    page.includes(chunks[key].file) || ROUTE_NODE.exec(key)?.[1] === '1';
  const needed = new Set(Object.keys(chunks).filter(isFirst));
  for (const key of needed) {
    const { imports = [], dynamicImports = [] } = chunks[key];
    // Only a lesson's own page asks for its prose.
    const later = dynamicImports.filter((each) => !ROUTE_NODE.test(each) && !PROSE.test(each));
    for (const each of [...imports, ...later]) needed.add(each);
  }
  const files = [...needed].flatMap((key) => {
    const { file, css = [], assets = [] } = chunks[key];
    return [file, ...css, ...assets];
  });
  return [...new Set([...ALWAYS, ...files])].sort();
}
