// Decodes a page's strips or tiles for geotiff, within bounds and in the right byte order.
import { BaseDecoder, getDecoder, type GeoTIFFImage, type Pool } from 'geotiff';
import { imageDimensionsFromData } from 'image-dimensions';
import { Allowance, inflate, unLzw, unPackBits, type Unpack } from './unpack';

const [NO_PREDICTOR, HORIZONTAL] = [1, 2];
const [UNCOMPRESSED, JPEG, LERC, ZSTANDARD] = [1, 7, 34887, 50000];
const UNPACKERS: Record<number, Unpack | undefined> = {
  5: unLzw,
  8: inflate,
  32773: unPackBits,
  32946: inflate,
};
export const COMPRESSIONS = [UNCOMPRESSED, JPEG, LERC, ZSTANDARD].concat(
  Object.keys(UNPACKERS).map(Number),
);

/** The strips or tiles that cover one plane, and the bytes in one. */
export function blockLayout(page: GeoTIFFImage): { count: number; bytes: number } {
  const [width, height] = [page.getTileWidth(), page.getTileHeight()];
  // Interleaved bands are all decoded to get at one.
  const together = page.planarConfiguration === 1 ? page.getSamplesPerPixel() : 1;
  const row = Math.ceil((width * together * page.getBitsPerSample(0)) / 8);
  const count = Math.ceil(page.getWidth() / width) * Math.ceil(page.getHeight() / height);
  return { count, bytes: row * height };
}

/** Gives the `pool` to read a page with. It may change the page to little-endian. */
export async function blockPool(page: GeoTIFFImage, file: string): Promise<Pool> {
  const predictor = (await page.fileDirectory.loadValue('Predictor')) ?? NO_PREDICTOR;
  const sampleBytes = page.getBitsPerSample(0) / 8;
  // geotiff 3.0.5 undoes a predictor as if every file were little-endian.
  const reordered = !page.littleEndian && predictor !== NO_PREDICTOR && sampleBytes > 1;
  if (reordered) page.littleEndian = true;
  // The floating-point predictor stores bytes in one order, whatever the file's.
  const swap = reordered && predictor === HORIZONTAL;
  const { count, bytes } = blockLayout(page);
  const planes = page.planarConfiguration === 1 ? 1 : Math.min(4, page.getSamplesPerPixel());

  const bindParameters = (...[compression, parameters]: Parameters<typeof getDecoder>): unknown => {
    const allowance = new Allowance(planes * count * bytes, file);
    const unpack = UNPACKERS[compression];

    async function expand(block: ArrayBufferLike): Promise<ArrayBufferLike> {
      const packed = new Uint8Array(block);
      if (unpack) {
        const into = new Uint8Array(bytes);
        const length = unpack(packed, into, allowance);
        // A short block stays short, so that reading past it fails and does not give zeros.
        return length < bytes ? into.buffer.slice(0, length) : into.buffer;
      }
      const claimed = compression === JPEG ? imageDimensionsFromData(packed) : undefined;
      if (claimed) allowance.spend(claimed.width * claimed.height);
      const plain = await (await getDecoder(compression, parameters)).decodeBlock(block);
      if (!claimed) allowance.spend(plain.byteLength);
      return plain;
    }

    const decoder = new BaseDecoder(parameters);
    decoder.decodeBlock = async (block) => {
      const plain = await expand(block);
      return swap ? swapped(plain, sampleBytes) : plain;
    };
    return decoder;
  };
  return { bindParameters } as Pool;
}

function swapped(buffer: ArrayBufferLike, sampleBytes: number): ArrayBufferLike {
  const bytes = new Uint8Array(buffer);
  const last = sampleBytes - 1;
  return bytes.map((_, i) => bytes[i ^ last]).buffer;
}
