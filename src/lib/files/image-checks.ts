import { FileError } from './error';
import { LIMITS } from './limits';

/** Call it on what the header claims, before anything is allocated. */
export function checkSize(width: number, height: number, file: string): void {
  if (width * height <= LIMITS.megapixels * 1e6) return;
  throw new FileError('tooManyPixels', { file, width, height, max: LIMITS.megapixels });
}

export function checkDecodedSize(bytes: number, file: string): void {
  const megabytes = Math.ceil(bytes / 2 ** 20);
  if (megabytes <= LIMITS.decodedMegabytes) return;
  throw new FileError('tooManySamples', { file, megabytes, max: LIMITS.decodedMegabytes });
}

export function checkBand(band: number | undefined, count: number, file: string): void {
  if (band === undefined || (Number.isInteger(band) && band >= 1 && band <= count)) return;
  throw new FileError('noSuchBand', { file, band, count });
}
