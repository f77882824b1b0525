import { FileError } from './error';

export const MAX_MEGAPIXELS = 128;

/** Call it on what the header claims, before anything is allocated. */
export function checkSize(width: number, height: number, file: string): void {
  if (width * height <= MAX_MEGAPIXELS * 1e6) return;
  throw new FileError('tooManyPixels', { file, width, height, max: MAX_MEGAPIXELS });
}

export function checkBand(band: number | undefined, count: number, file: string): void {
  if (band === undefined || (Number.isInteger(band) && band >= 1 && band <= count)) return;
  throw new FileError('noSuchBand', { file, band, count });
}
