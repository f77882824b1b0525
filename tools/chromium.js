import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The browser named by `CHROMIUM`, else one on the path, else undefined (Playwright's own). */
export const findChromium = () => process.env.CHROMIUM || onPath(NAMES);

/** The browser named by `FIREFOX`, else one on the path, else undefined. */
export const findFirefox = () => process.env.FIREFOX || onPath(['firefox-esr', 'firefox']);
