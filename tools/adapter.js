// SvelteKit's static adapter, and then the files that depend on the finished site.
import staticAdapter from '@sveltejs/adapter-static';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { licenceTexts } from './licences.js';
import { folderOf, localise } from './localise.js';
import { stampRelease } from './offline.js';
import { scormFiles } from './scorm-files.js';
import { ROOT } from './shell.js';
import { sitemapOf } from './sitemap.js';
import { readText } from './text.js';
import { languages } from './translations.js';

const SITE = 'build';
const NOT_FOUND_KEYS = ['name', 'notFound', 'notFoundHelp', 'home'];

function notFoundPage() {
  /** @param {string} path */
  const read = (path) => readText(join(ROOT, path));
  /** @param {string} code */
  const inLanguage = (code) => {
    const all = JSON.parse(read(`src/lib/features/site/messages/${code}.json`));
    return [code, Object.fromEntries(NOT_FOUND_KEYS.map((key) => [key, all[key]]))];
  };
  const messages = Object.fromEntries(languages().map(inLanguage));
  const values = { ...messages.en, messages: JSON.stringify(messages).replaceAll('<', '\\u003c') };
  return read('src/404.html').replace(/%(\w+)%/g, (_, key) => values[key]);
}

/** @returns {import('@sveltejs/kit').Adapter} */
export function siteAdapter() {
  const adapter = staticAdapter({ pages: SITE });
  return {
    ...adapter,
    async adapt(builder) {
      await adapter.adapt(builder);
      writeFileSync(join(SITE, '404.html'), notFoundPage());
      writeFileSync(join(SITE, 'licences.txt'), licenceTexts(builder.getClientDirectory()));
      const scormPage = readText(join(SITE, 'embed/scorm/index.html'));
      const packaged = scormFiles(builder.getClientDirectory(), scormPage);
      const copyFor = localise(SITE, builder.getClientDirectory());
      for (const code of languages()) {
        const list = packaged.map((file) => copyFor(file, code));
        const missing = list.find((file) => !existsSync(join(SITE, file)));
        if (missing)
          throw new Error(`A SCORM package would ask for ${missing}, which is not built.`);
        writeFileSync(join(SITE, folderOf(code), 'scorm-files.json'), JSON.stringify(list));
      }
      const { SITE_URL } = process.env;
      const paths = [...builder.prerendered.pages.keys()];
      if (SITE_URL) writeFileSync(join(SITE, 'sitemap.xml'), sitemapOf(SITE_URL, paths));
      // Without it, GitHub Pages drops `_app` from a site that is published from a branch.
      writeFileSync(join(SITE, '.nojekyll'), '');
      await stampRelease(SITE);
    },
  };
}
