import { declareKernel } from '$lib/runtime';
import { randomFloats } from '$lib/runtime/random';
import { t } from './messages';
import source from './block-step.wgsl?raw';
import complex from './complex.wgsl?raw';

export default declareKernel({
  name: 'block-step',
  title: () => t('blockStepTitle'),
  summary: () => t('blockStepSummary'),
  source: source + complex,
  character: { dimensions: 1, coalescing: 'medium', intensity: 'high', reuse: 'medium' },
  parameters: {
    basis: 'in',
    taps: 'in',
    y: 'in',
    mu: 'in',
    inverse: 'in',
    shares: 'in-out',
    e: 'out',
    w: 'in-out',
  },
  uniforms: { first: 'u32', count: 'u32', coefficients: 'u32', step: 'u32', steps: 'u32' },
  perGroup: (_, { SLICE = 4 } = {}) => [SLICE],
  operations: ({ steps }, { BLOCK, SLICE }) => 8 * steps * BLOCK * (2 + BLOCK / SLICE),
  example: () => ({
    grid: [6],
    shape: [4],
    constants: { BLOCK: 4, SLICE: 4, SLICES: 2 },
    uniforms: { first: 0, count: 7, coefficients: 6, step: 1, steps: 1 },
    arrays: {
      basis: randomFloats(36, 1),
      taps: Uint32Array.of(2, 1, 0, 11, 10, 9),
      y: randomFloats(14, 2),
      mu: randomFloats(7, 3, 0, 1),
      inverse: randomFloats(56, 4),
      shares: randomFloats(32, 5),
      e: new Float32Array(8),
      w: randomFloats(12, 6),
    },
  }),
  tolerance: 1e-5,
});
