import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { exportSite } from './export.js';
import { hashFiles } from './release.js';

function folderOf(files: Record<string, string>) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'kernelscope-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text);
  }
  return folder;
}

test('a later export replaces its own files and keeps all others', () => {
  const target = folderOf({ 'notes.txt': 'mine' });
  exportSite(folderOf({ 'index.html': '1', 'old/a.js': 'a', 'edited.js': 'b' }), target);
  fs.writeFileSync(join(target, 'edited.js'), 'mine too');
  exportSite(folderOf({ 'index.html': '2' }), target);
  expect(fs.readdirSync(target).sort()).toEqual([
    '.kernelscope-export.json',
    'edited.js',
    'index.html',
    'notes.txt',
  ]);
  expect(fs.readFileSync(join(target, 'index.html'), 'utf8')).toBe('2');
});

test.each(['index.html', 'lessons', 'index.html/inside'])('%s in the way stops it all', (path) => {
  const target = folderOf({ [path]: 'mine' });
  const before = hashFiles(target);
  const site = folderOf({ 'a.js': 'a', 'index.html': '1', 'lessons/index.html': '2' });
  expect(() => exportSite(site, target)).toThrow('Nothing was written');
  expect(hashFiles(target)).toEqual(before);
});

test('it does not write through a link', () => {
  const [target, outside] = [folderOf({}), folderOf({})];
  fs.symlinkSync(outside, join(target, 'lessons'), 'junction');
  expect(() => exportSite(folderOf({ 'lessons/a': 'a' }), target)).toThrow('lessons/a');
  expect(fs.readdirSync(outside)).toEqual([]);
});
