import { expect, test } from 'vitest';
import { testDevice } from '$lib/runtime/testing/threads';
import { withCommunicator } from '../with-communicator';
import { dayAndNight } from '../testing/inputs';
import { compose, cornerError, IDENTITY, invert, type Matrix, type Raster } from './reference';
import { sceneOf } from './scenes';
import { FIRST_SURVEY, SECOND_SURVEY } from './stages';
import { survey } from './survey';
import { misalign, similarity, warp } from './warp';

const device = testDevice(2);
const day = dayAndNight(IDENTITY).fixed;
const leadsOf = (fixed: Raster, moving: Raster, plan = FIRST_SURVEY) =>
  withCommunicator(device, {}, (comm) => survey(comm, sceneOf({ fixed, moving }), plan, 5));

test.each([FIRST_SURVEY, SECOND_SURVEY])(
  'at $side pixels, the first lead is near a stretched and sheared answer',
  async (plan) => {
    const turned = similarity(day, { degrees: 27, scale: 0.85, shiftX: 35, shiftY: -20 });
    const truth = compose(turned, [1.06, 0.1, -20, 0, 0.94, 5]);
    const { fixed, moving } = dayAndNight(truth);
    const [lead] = await leadsOf(fixed, moving, plan);
    const surveyedPixel = Math.sqrt(day.pixels.length) / plan.side;
    expect(cornerError(lead, truth, day.width, day.height)).toBeLessThan(3 * surveyedPixel);
  },
);

test('a small image is found in a large one, whichever is fixed', async () => {
  const truth: Matrix = [0.96, -0.28, 150, 0.28, 0.96, 70];
  const small = warp(day, truth, { width: 100, height: 90 });
  const [[forward], [back]] = [await leadsOf(small, day), await leadsOf(day, small)];
  expect(cornerError(forward, truth, 100, 90)).toBeLessThan(6);
  expect(cornerError(invert(back), truth, 100, 90)).toBeLessThan(6);
});

test('a strip too thin to hold a block still gives maps', async () => {
  const strip = misalign(day, [8, 0, 0, 0, 1, -100], { width: 2400, height: 16 });
  const leads = await leadsOf(strip, strip);
  expect(leads.flat().every(Number.isFinite)).toBe(true);
});
