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
  level: (x: number, y: number) => number;
  /** Frees what the decoder holds. */
  close?: () => void;
}

/** The image as it should be seen, given its Orientation tag, from 1 to 8. */
export function upright(image: Decoded, orientation: number): Decoded {
  if (!(orientation >= 2 && orientation <= 8)) return image;
  const { width, height, level } = image;
  const flipX = [2, 3, 7, 8].includes(orientation);
  const flipY = [3, 4, 6, 7].includes(orientation);
  const flipped: Decoded['level'] = (x, y) =>
    level(flipX ? width - 1 - x : x, flipY ? height - 1 - y : y);
  if (orientation <= 4) return { ...image, level: flipped };
  return { ...image, width: height, height: width, level: (x, y) => flipped(y, x) };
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
