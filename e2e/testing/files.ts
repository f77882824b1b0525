import { readFileSync } from 'node:fs';
import type { Locator } from '@playwright/test';
import { encode } from 'fast-png';

export const given = (name: string, content: string | Uint8Array, mimeType = 'text/csv') => ({
  name,
  mimeType,
  buffer: Buffer.from(content),
});
export type Given = ReturnType<typeof given>;

export const picture = (name: string) => readFileSync(`src/lib/files/testing/pictures/${name}`);

export const pick = (within: Locator, ...files: Given[]) =>
  within.locator('input[type=file]').setInputFiles(files);

/** Drops files on an element. Gives whether the page kept the browser from opening them. */
export function drop(target: Locator, ...files: Given[]) {
  return target.evaluate(
    (element, files) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of files)
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      return ['dragover', 'drop'].every(
        (type) =>
          !element.dispatchEvent(
            new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }),
          ),
      );
    },
    files.map(({ name, buffer }) => ({ name, bytes: [...buffer] })),
  );
}

/** Puts text, a PNG or both on the browser's clipboard. */
export async function copy(near: Locator, { text, png }: { text?: string; png?: Uint8Array }) {
  await near.page().context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await near.page().evaluate(
    ({ text, png }) => {
      const item = new ClipboardItem({
        ...(text && { 'text/plain': text }),
        ...(png && { 'image/png': new Blob([Uint8Array.from(png)], { type: 'image/png' }) }),
      });
      return navigator.clipboard.write([item]);
    },
    { text, png: png && [...png] },
  );
}

/** Clicks a drop zone's note, and pastes with the keyboard. */
export async function pasteByKeys(within: Locator) {
  await within.locator('[data-file-drop] > span').click();
  await within.page().keyboard.press('ControlOrMeta+V');
}

/** The clipboard takes files only from other programs, so this makes the event itself. */
export async function pasteFile(within: Locator, { name, buffer }: Given) {
  await within.locator('[data-file-drop] > span').click();
  await within.page().evaluate(
    ({ name, bytes }) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([Uint8Array.from(bytes)], name));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    { name, bytes: [...buffer] },
  );
}

export function plainPng(width: number, height: number, level: (x: number, y: number) => number) {
  const data = new Uint8Array(width * height);
  for (let i = 0; i < data.length; i++) data[i] = level(i % width, Math.floor(i / width));
  return encode({ width, height, channels: 1, data });
}
