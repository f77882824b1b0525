// What the readers give. `notes` says, for the reader, anything that was assumed or changed.

export interface TableColumn {
  /** From the header, or the column's number if it has no name. */
  name: string;
  values: Float64Array;
  /** For a column of text: its classes in sorted order. `values` then holds their indices. */
  classes?: string[];
}

export interface Table {
  columns: TableColumn[];
  rows: number;
  notes: string[];
}

/** What went into a system and what came out, as complex samples: re, im, re, im. */
export interface Capture {
  input: Float32Array;
  output: Float32Array;
  /** For one that was read: where the input and the output were found, a sentence for each. */
  sources?: string[];
  notes: string[];
}

export interface GreyImage {
  width: number;
  height: number;
  /** Row-major levels from 0 to 255. NaN means that the file declares no data there. */
  pixels: Float32Array;
  /** How many of the file's pixels lie along a side of one of these: 1 unless it was huge. */
  reduction: number;
  /** What the file holds. With `colour`, its first three bands are red, green and blue. */
  original: { width: number; height: number; bands: number; colour: boolean };
  notes: string[];
}

export interface Sound {
  /** One channel, with full scale at ±1. */
  samples: Float32Array;
  /** Samples a second. */
  rate: number;
  notes: string[];
}
