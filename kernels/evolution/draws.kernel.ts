import { declareKernel } from '$lib/runtime';
import random from '../de/random.wgsl?raw';
import generators from './generators.wgsl?raw';
import source from './draws.wgsl?raw';
import { t } from './messages';

export default declareKernel({
  name: 'draws',
  title: () => t('drawsTitle'),
  summary: () => t('drawsSummary'),
  source: source + generators + random,
  character: { dimensions: 1, coalescing: 'none', intensity: 'medium', reuse: 'low' },
  parameters: { draws: 'out' },
  uniforms: { streams: 'u32', count: 'u32', seed: 'u32' },
  operations: ({ count }) => 20 * count,
  example: () => ({
    grid: [4],
    shape: [4],
    constants: { GENERATOR: 2 },
    uniforms: { streams: 4, count: 6, seed: 1 },
    arrays: { draws: new Float32Array(24) },
    columns: { draws: 6 },
  }),
  tolerance: 0,
});
