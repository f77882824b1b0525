import { expect, test } from 'vitest';
import { dayAndNight } from '../testing/inputs';
import { edgeAgreement, gradientsOf, strongest } from './edges';
import { poseGenes, poseMatrix, poseSpace } from './pose';
import { IDENTITY } from './reference';

const day = { ...dayAndNight(IDENTITY).fixed, reduction: 1 };
const gradients = gradientsOf(day);

test.each([1, 100, 5000])(
  'the %d strongest edges are that many, and none left out is stronger',
  (most) => {
    const strengths = Array.from(
      day.pixels,
      (_, i) => gradients.field[2 * i] ** 2 + gradients.field[2 * i + 1] ** 2,
    );
    const chosen = strongest(gradients, most);
    expect(new Set(chosen).size).toBe(most);
    const last = strengths.toSorted((a, b) => b - a)[most - 1];
    expect(Math.min(...chosen.map((i) => strengths[i]))).toBeGreaterThan(last - 0.001);
  },
);

test('a flat image has no edges', () => {
  expect(strongest(gradientsOf({ ...day, pixels: day.pixels.map(() => 7) }), 10)).toEqual([]);
});

test('edges agree with those of the negative, and hardly at all once they are moved', () => {
  const negative = gradientsOf({ ...day, pixels: day.pixels.map((level) => 255 - level) });
  const aligned = edgeAgreement(gradients, negative, IDENTITY);
  expect(aligned).toBeCloseTo(edgeAgreement(gradients, gradients, IDENTITY), 3);
  expect(edgeAgreement(gradients, negative, [1, 0, 40, 0, 1, 25])).toBeLessThan(aligned / 5);
});

test('the genes of a map give that map back', () => {
  const space = poseSpace(day, { ...day, width: 200 });
  const matrix = [0.9, -0.4, 31, 0.3, 1.1, -17] as const;
  poseMatrix(poseGenes(matrix, space), space).forEach((value, i) =>
    expect(value).toBeCloseTo(matrix[i], 9),
  );
});
