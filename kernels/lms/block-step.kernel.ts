import { declareKernel } from '$lib/runtime';
import { randomFloats } from '$lib/runtime/random';
import { t } from './messages';
import source from './block-update.wgsl?raw';
import complex from './complex.wgsl?raw';

export default declareKernel({
  name: 'block-update',
  title: () => t('blockUpdateTitle'),
  summary: () => t('blockUpdateSummary'),
  source: source + complex,
  character: { dimensions: 1, coalescing: 'medium', intensity: 'high', reuse: 'low' },
  parameters: { basis: 'in', taps: 'in', mu: 'in', e: 'in', w: 'in-out' },
  uniforms: { first: 'u32', slot: 'u32', count: 'u32', coefficients: 'u32' },
  perGroup: ([weights]) => [weights],
  operations: ({ count }) => 10 * count,
  example: () => ({
    grid: [4],
    shape: [2, 2],
    uniforms: { first: 0, slot: 0, count: 3, coefficients: 4 },
    arrays: {
      basis: randomFloats(20, 1),
      taps: Uint32Array.of(1, 0, 6, 5),
      mu: Float32Array.of(0.5, 0.5, 0.25),
      e: randomFloats(6, 2),
      w: randomFloats(8, 3),
    },
  }),
  tolerance: 1e-5,
});
