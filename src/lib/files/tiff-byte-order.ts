// geotiff 3.0.5 undoes a predictor as if every file were little-endian, which garbles the deep
// samples of those that are not. This file can go when its applyPredictor takes a byte order.
import { getDecoder, type GeoTIFFImage, type Pool } from 'geotiff';

const [NO_PREDICTOR, HORIZONTAL] = [1, 2];

/** Where it is needed, makes the page little-endian, and gives the `pool` to read it with. */
export async function byteOrderPool(page: GeoTIFFImage): Promise<Pool | undefined> {
  const predictor = (await page.fileDirectory.loadValue('Predictor')) ?? NO_PREDICTOR;
  const sampleBytes = page.getBitsPerSample(0) / 8;
  if (page.littleEndian || predictor === NO_PREDICTOR || sampleBytes <= 1) return undefined;
  page.littleEndian = true;
  // The floating-point predictor stores bytes in one order, whatever the file's.
  if (predictor !== HORIZONTAL) return undefined;

  const bindParameters = (...settings: Parameters<typeof getDecoder>): unknown => ({
    async decode(block: ArrayBufferLike) {
      const decoder = await getDecoder(...settings);
      const expand = decoder.decodeBlock.bind(decoder);
      decoder.decodeBlock = async (packed) => swapped(await expand(packed), sampleBytes);
      return decoder.decode(block);
    },
  });
  return { bindParameters } as Pool;
}

function swapped(buffer: ArrayBufferLike, sampleBytes: number): ArrayBufferLike {
  const bytes = new Uint8Array(buffer);
  const last = sampleBytes - 1;
  return bytes.map((_, i) => bytes[i ^ last]).buffer;
}
