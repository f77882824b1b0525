// Gives each language its own copy of the built scripts, with its messages written in, so that a
// page loads only the messages of the code that it runs, and only in its own language.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { messagesIn, SLOT, slotFolders } from './message-slots.js';
import { ROOT } from './shell.js';
import { languages, slashed } from './translations.js';

const SCRIPTS = '_app/immutable';
/** The last part of a script's address, which is unique since it holds a hash. */
const SCRIPT_NAME = /(?<=\/)[\w.-]+\.js\b/g;
/** The source of a page of Markdown, or of its text. */
export const PROSE = /^(.*)\/([a-z]{2})\.md(\.text\.js)?$/;

/** @type {(code: string) => string} */
export const folderOf = (code) => (code === 'en' ? '' : `${code}/`);

/** @type {(path: string) => string} */
export const languageOfPage = (path) => {
  const [top] = path.split('/');
  return languages().includes(top) ? top : 'en';
};

/** @type {(site: string, folder: string, ending: string) => string[]} */
const filesIn = (site, folder, ending) =>
  readdirSync(join(site, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(ending))
    .map((path) => slashed(join(folder, path)));

/**
 * The names of the scripts that hold messages, or that can load one that does.
 * @param {Map<string, string>} scripts
 * @param {Map<string, string>} sources The file that each script was made from, if there is one.
 */
function wordedAmong(scripts, sources) {
  const all = [...scripts].map(([path, text]) => ({
    name: basename(path),
    hasText: text.search(SLOT) >= 0 || PROSE.test(sources.get(path) ?? ''),
    loads: new Set(text.match(SCRIPT_NAME)),
  }));
  const worded = new Set(all.filter(({ hasText }) => hasText).map(({ name }) => name));
  for (const loaded of worded)
    for (const { name, loads } of all) if (loads.has(loaded)) worded.add(name);
  return worded;
}

/**
 * Whether pages in a language can load a script. Prose has a file for each language, and English
 * stands in for one that is missing.
 * @param {string | undefined} source
 * @param {string} code
 */
function isReadIn(source, code) {
  const [, folder, own] = PROSE.exec(source ?? '') ?? [];
  if (!own || own === code) return true;
  return own === 'en' && !existsSync(join(ROOT, folder, `${code}.md`));
}

/**
 * The minifier writes other strings with backticks, and a script compresses best with one kind.
 * @param {unknown} value A message or a catalogue.
 * @returns {string}
 */
export function literalOf(value) {
  if (typeof value === 'string') return `\`${value.replace(/[\\`]|\$(?=\{)/g, '\\$&')}\``;
  const fields = Object.entries(/** @type {object} */ (value)).map(
    ([key, each]) => `${/^[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}:${literalOf(each)}`,
  );
  return `({${fields.join()}})`;
}

/**
 * Replaces `a.js` with `a.en.js`, `a.es.js` and so on, and gives the way to name those copies.
 * @param {string} site
 * @param {string} clientFolder
 */
export function localise(site, clientFolder) {
  /** @param {string} path */
  const read = (path) => readFileSync(join(site, path), 'utf8');
  const scripts = new Map(filesIn(site, SCRIPTS, '.js').map((path) => [path, read(path)]));
  /** @type {Record<string, { file: string }>} */
  const chunks = JSON.parse(readFileSync(join(clientFolder, '.vite/manifest.json'), 'utf8'));
  const sources = new Map(Object.entries(chunks).map(([source, { file }]) => [file, source]));
  const worded = wordedAmong(scripts, sources);

  /** @type {(path: string, code: string) => string} */
  const copyFor = (path, code) =>
    worded.has(basename(path)) ? path.replace(/js$/, `${code}.js`) : path;
  /** @type {(text: string, code: string) => string} */
  const linked = (text, code) => text.replace(SCRIPT_NAME, (name) => copyFor(name, code));
  const entries = new Map(
    [...slotFolders()].flatMap(([slot, folder]) =>
      languages().map((code) => [slot + code, Object.entries(messagesIn(folder, code))]),
    ),
  );
  /** @type {(text: string, code: string) => string} */
  const filled = (text, code) =>
    text.replace(SLOT, (_, whole, leftOut = '', quoted, single, index) => {
      const all = /** @type {[string, unknown][]} */ (entries.get((whole ?? single) + code));
      if (single) return literalOf(all[index][1]);
      const literal = literalOf(Object.fromEntries(all.filter((_, at) => leftOut[at] !== '1')));
      return quoted ? literal.replace(/[\\"'`$]/g, '\\$&').replaceAll('\n', '\\n') : literal;
    });

  for (const [path, text] of scripts) {
    if (!worded.has(basename(path))) continue;
    rmSync(join(site, path));
    for (const code of languages().filter((each) => isReadIn(sources.get(path), each)))
      writeFileSync(join(site, copyFor(path, code)), filled(linked(text, code), code));
  }
  for (const page of filesIn(site, '', '.html'))
    writeFileSync(join(site, page), linked(read(page), languageOfPage(page)));
  return copyFor;
}
