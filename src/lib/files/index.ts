import type { Capture, GreyImage, Sound, Table } from './types';

export { FileError } from './error';
export type { Capture, GreyImage, Sound, Table, TableColumn } from './types';

// Each reader and its decoder are loaded when the first such file arrives.

export async function readTable(file: Blob): Promise<Table> {
  return (await import('./table')).readTable(file);
}

/** One file with both signals, or the input's file and then the output's. */
export async function readCapture(files: readonly Blob[]): Promise<Capture> {
  return (await import('./capture')).readCapture(files);
}

export async function readImage(file: Blob): Promise<GreyImage> {
  return (await import('./image')).readImage(file);
}

export async function readSound(file: Blob): Promise<Sound> {
  return (await import('./wav')).readSound(file);
}
