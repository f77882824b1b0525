/** What the readers take. docs/files.md lists the same figures. */
export const LIMITS = {
  /** Megabytes in a text or sound file, in an image file, and in an image once decoded. */
  fileMegabytes: 256,
  imageMegabytes: 1024,
  decodedMegabytes: 1024,
  megapixels: 128,
  /** Lines of a text file, and samples of a capture. */
  rows: 5_000_000,
  columns: 10_000,
  cells: 25_000_000,
  /** Over all the channels of a WAV file. */
  soundSamples: 64_000_000,
} as const;
