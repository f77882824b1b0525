// Builds the browser's scripts with a slot in place of each `messages/en.json`, and says what
// goes into a slot in each language. localise.js fills them in.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { ROOT } from './shell.js';
import { readText } from './text.js';
import { filesNamed, isForReaders, languages, slashed } from './translations.js';

const [PREFIX, SUFFIX] = ['\0slot:', '/slot.js'];
/**
 * The slot of a catalogue, or of the one message at an index. A catalogue's may have a digit for each
 * key, 1 if it is left out. In an inline worker it is inside a string, and says so.
 */
export const SLOT =
  /__MESSAGES_([0-9a-f]{16})(?:_([01]+))?(_QUOTED)?__|__MESSAGE_([0-9a-f]{16})_(\d+)__\(\)/g;
export const UNIT = /\bunit: t\('(\w+)'\)/g;

/**
 * An answer may be typed with its English unit in any language, so those messages are kept.
 * @param {string} folder
 */
export function unitKeys(folder) {
  const exercises = join(ROOT, folder, '../exercises');
  if (!existsSync(exercises)) return [];
  return readdirSync(exercises, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [...readText(join(exercises, path)).matchAll(UNIT)].map(([, key]) => key));
}

/**
 * @param {string} folder A `messages` folder, relative to the root.
 * @param {string} code
 * @returns {Record<string, unknown>}
 */
export function messagesIn(folder, code) {
  const [english, own] = ['en', code].map((name) => {
    const path = join(ROOT, folder, `${name}.json`);
    return existsSync(path) ? JSON.parse(readText(path)) : {};
  });
  if (code === 'en') return english;
  const units = unitKeys(folder).map((key) => [`en:${key}`, english[key]]);
  return { ...english, ...own, ...Object.fromEntries(units) };
}

/**
 * It depends on the text in every language, so that a script's name changes whenever that does.
 * @param {string} folder
 */
export function slotOf(folder) {
  const texts = JSON.stringify([folder, languages().map((code) => messagesIn(folder, code))]);
  return createHash('sha256').update(texts).digest('hex').slice(0, 16);
}

/** The folder that each slot stands for. */
export const slotFolders = () =>
  new Map(filesNamed('messages/en.json').map((path) => [slotOf(dirname(path)), dirname(path)]));

/** @returns {import('vite').Plugin} */
export const messageSlots = ({ quoted = false } = {}) => ({
  name: 'message-slots',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\/en\.json$/ },
    handler(_, importer = '') {
      const folder = slashed(relative(ROOT, dirname(importer)));
      const wanted = folder.endsWith('/messages') && isForReaders(this.environment);
      return wanted ? { id: PREFIX + folder + SUFFIX, moduleSideEffects: false } : undefined;
    },
  },
  load: {
    filter: { id: /^\0slot:/ },
    handler: (id) =>
      `export default __MESSAGES_${slotOf(id.slice(PREFIX.length, -SUFFIX.length))}${quoted ? '_QUOTED' : ''}__;`,
  },
});
