import type { Capture, GreyImage, Sound, Table } from './types';

export type { Capture, GreyImage, Sound, Table, TableColumn } from './types';

// Each reader and its decoder are loaded when the first such file arrives.

export async function readTable(file: Blob): Promise<Table> {
  return (await import('./table')).readTable(file);
}

/** One file with both signals, or the input's file and then the output's. */
export async function readCapture(files: readonly Blob[]): Promise<Capture> {
  return (await import('./capture')).readCapture(files);
}

/**
 * Bands count from 1. Without one, a colour image gives its luma and any other its first band.
 * An image of more than `keptPixels` is scaled down.
 */
export async function readImage(
  file: Blob,
  band?: number,
  keptPixels?: number,
): Promise<GreyImage> {
  return (await import('./image')).readImage(file, band, keptPixels);
}

export async function readSound(file: Blob): Promise<Sound> {
  return (await import('./wav')).readSound(file);
}
