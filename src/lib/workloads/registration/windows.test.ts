import { expect, test } from 'vitest';
import { dayAndNight } from '../testing/inputs';
import { IDENTITY } from './reference';
import { windowComparer } from './windows';

test('the gradient in each shift is the slope of the information', () => {
  const { fixed, moving } = dayAndNight(IDENTITY);
  // No pixel is near the moving image's border, so the same windows count under each nudge.
  const crop = { ...fixed, height: 100, pixels: fixed.pixels.slice(0, 100 * fixed.width) };
  const map = [0.9, 0.01, 4.3, -0.01, 0.95, 9.6];
  const compare = windowComparer(crop, moving, 3, 0.01);
  const { gradient } = compare(map);
  for (const i of [2, 5]) {
    const at = (nudge) => compare(map.with(i, map[i] + nudge)).information;
    expect((at(1e-7) - at(-1e-7)) / 2e-7 / gradient[i]).toBeCloseTo(1, 3);
  }
});
