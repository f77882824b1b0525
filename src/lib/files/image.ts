import { formatNumber } from '$lib/text/locale';
import { bytesOf, FileError, nameOf } from './error';
import { levelOfColour, type Decoded } from './grey';
import { checkBand, checkSize } from './image-checks';
import { t } from './messages';
import { stretch } from './stretch';
import type { GreyImage } from './types';

/** By default, anything larger is scaled down on loading. */
const KEPT_PIXELS = 4096 * 4096;

export async function readImage(
  blob: Blob,
  band?: number,
  keptPixels = KEPT_PIXELS,
): Promise<GreyImage> {
  const file = nameOf(blob);
  const decoded = await decode(blob, file, band);
  const { width, height, bands, colour, depth } = decoded;
  checkBand(band, bands, file);

  const image = reduce(decoded, keptPixels);
  const notes: string[] = [];
  if (!colour && bands > 1 && !band) notes.push(t('firstBand', { file, bands }));
  if (image.reduction > 1) notes.push(t('imageReduced', { file, factor: image.reduction }));
  if (image.pixels.every(Number.isNaN)) throw new FileError('noPixels', { file });
  if (depth) {
    const { clipped, low, high } = stretch(image.pixels, decoded.mayHaveOutliers);
    const [from, to] = [low, high].map((end) => formatNumber(end, { maximumSignificantDigits: 6 }));
    notes.push(t('imageStretched', { file, depth, low: from, high: to }));
    if (clipped) notes.push(t('imageClipped', { file }));
  }
  return { ...image, notes, original: { width, height, bands, colour } };
}

async function decode(blob: Blob, file: string, band?: number): Promise<Decoded> {
  const bytes = await bytesOf(blob);
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  try {
    if (start.startsWith('\x89PNG')) return await decodePng(bytes, file, band);
    if (/^(II[*+]|MM.[*+])/.test(start)) {
      return await (await import('./tiff')).decodeTiff(bytes, file, band);
    }
    return await decodeInBrowser(blob, file, band);
  } catch (error) {
    if (error instanceof FileError) throw error;
    throw /ftyp(hei|mif)/.test(start)
      ? new FileError('unsupportedImage', { file, format: 'HEIC' })
      : new FileError('badImage', { file });
  }
}

/** A canvas would change translucent pixels and lose 16-bit levels, so PNG has its own decoder. */
async function decodePng(bytes: Uint8Array, file: string, band?: number): Promise<Decoded> {
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  checkSize(header.getUint32(16), header.getUint32(20), file);
  return (await import('./png')).decodeGreyPng(bytes, band);
}

async function decodeInBrowser(blob: Blob, file: string, band?: number): Promise<Decoded> {
  const bitmap = await createImageBitmap(blob, { colorSpaceConversion: 'none' });
  try {
    const { width, height } = bitmap;
    checkSize(width, height, file);
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext('2d', {
      willReadFrequently: true,
    }) as OffscreenCanvasRenderingContext2D;
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const pick = levelOfColour(band);
    const level = (x: number, y: number): number => {
      const i = 4 * (y * width + x);
      return data[i + 3] === 0 ? NaN : pick(data[i], data[i + 1], data[i + 2]);
    };
    return { width, height, bands: 3, colour: true, level };
  } finally {
    bitmap.close();
  }
}

/** Averages square blocks, of one pixel unless the image is huge. */
function reduce(decoded: Decoded, keptPixels: number): Omit<GreyImage, 'notes' | 'original'> {
  const reduction = Math.ceil(Math.sqrt((decoded.width * decoded.height) / keptPixels));
  const width = Math.floor(decoded.width / reduction);
  const height = Math.floor(decoded.height / reduction);
  const pixels = new Float32Array(width * height);
  for (let y = 0; y < height * reduction; y++) {
    const row = Math.floor(y / reduction) * width;
    for (let x = 0; x < width * reduction; x++) {
      pixels[row + Math.floor(x / reduction)] += decoded.level(x, y) / (reduction * reduction);
    }
  }
  return { width, height, pixels, reduction };
}
