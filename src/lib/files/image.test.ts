import { encode, type ImageData } from 'fast-png';
import { expect, test } from 'vitest';
import { readImage } from './index';

const png = (image: Partial<ImageData>) => encode({ width: 3, height: 1, ...image } as ImageData);
const read = (bytes: Uint8Array) => readImage(new File([bytes], 'image.png'));
const bytes = (...values: number[]) => Uint8Array.from(values);

test.each([
  ['grey', { channels: 1, data: bytes(0, 8, 255) }, [0, 8, 255]],
  ['grey as colour', { channels: 3, data: bytes(0, 0, 0, 8, 8, 8, 255, 255, 255) }, [0, 8, 255]],
  ['alpha', { channels: 2, data: bytes(5, 0, 8, 1, 255, 255) }, [NaN, 8, 255]],
  ['16 bits', { channels: 1, depth: 16, data: Uint16Array.of(1000, 1200, 2000) }, [0, 51, 255]],
  ['2 bits', { channels: 1, depth: 2, data: bytes(0b00_01_11_00) }, [0, 85, 255]],
  [
    'a palette',
    {
      channels: 1,
      data: bytes(1, 0, 1),
      palette: [
        [9, 9, 9],
        [70, 70, 70],
      ],
    },
    [70, 9, 70],
  ],
])('reads a PNG with %s', async (_, image, levels) => {
  expect([...(await read(png(image))).pixels]).toEqual(levels);
});

test('refuses a header that claims a huge size, and a file cut short', async () => {
  const huge = png({ channels: 1, data: bytes(1, 2, 3) });
  await expect(read(huge.slice(0, 45))).rejects.toThrow('image.png could not be read');
  huge.set([0, 1, 0, 0, 0, 1, 0, 0], 16);
  await expect(read(huge)).rejects.toThrow('65,536 × 65,536');
});

test('picks a colour channel, and scales down to a given size', async () => {
  const colours = new File(
    [Uint8Array.from(png({ channels: 3, data: bytes(1, 2, 3, 4, 5, 6, 7, 8, 9) }))],
    'c.png',
  );
  expect([...(await readImage(colours, 2)).pixels]).toEqual([2, 5, 8]);
  await expect(readImage(colours, 4)).rejects.toThrow('bands 1 to 3');

  const square = png({ width: 2, height: 2, channels: 1, data: bytes(0, 4, 8, 20) });
  const small = await readImage(new File([Uint8Array.from(square)], 's.png'), undefined, 1);
  expect(small).toMatchObject({ reduction: 2, pixels: Float32Array.of(8), original: { width: 2 } });
});
