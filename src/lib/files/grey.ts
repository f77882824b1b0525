/** A decoded image, whatever its format. */
export interface Decoded {
  width: number;
  height: number;
  /** How many bands there are to choose from. Alpha is not one. */
  bands: number;
  /** True if the first three bands are red, green and blue. */
  colour: boolean;
  /** The bits in a sample, if levels do not run from 0 to 255. */
  depth?: number;
  /** True if a few wild levels should not set the range that is stretched. */
  mayHaveOutliers?: boolean;
  /** The level of a pixel in the band that was asked for, or NaN where there is no data. */
  level(x: number, y: number): number;
}

/** Rec. 601 luma. Whole weights keep a grey pixel's level exact. */
export function luma(red: number, green: number, blue: number): number {
  return (299 * red + 587 * green + 114 * blue) / 1000;
}

/** Turns a colour into a level: band 1, 2 or 3 of it, or else its luma. */
export function levelOfColour(band?: number): typeof luma {
  if (band === undefined) return luma;
  return (red, green, blue) => (band === 1 ? red : band === 2 ? green : blue);
}
