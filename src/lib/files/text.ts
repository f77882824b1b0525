import { bytesOf, FileError, nameOf } from './error';

export async function readText(blob: Blob): Promise<string> {
  return textOf(await bytesOf(blob), nameOf(blob));
}

/** Decodes UTF-8, UTF-16 or Windows-1252, with one line ending. `cut` allows half a last letter. */
export function textOf(bytes: Uint8Array, file: string, cut = false): string {
  const text = decode(bytes, cut);
  if (text.includes('\0')) throw new FileError('notText', { file });
  // Old Windows tools end a file with Ctrl-Z.
  return text.replace(/\r{1,2}\n|\r/g, '\n').replaceAll('\x1a', '');
}

function decode(bytes: Uint8Array, cut: boolean): string {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: cut });
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
