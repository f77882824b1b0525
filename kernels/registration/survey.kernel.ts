import { declareKernel, rows } from '$lib/runtime';
import { randomFloats } from '$lib/runtime/random';
import { t } from './messages';
import builds from './survey.simd.ts?wasm';
import source from './survey.wgsl?raw';

export default declareKernel({
  name: 'survey',
  title: () => t('surveyTitle'),
  summary: () => t('surveySummary'),
  source,
  character: { dimensions: 1, coalescing: 'full', intensity: 'low', reuse: 'high' },
  parameters: {
    patches: 'in',
    field: 'in',
    counts: 'in',
    centres: 'in',
    nudges: 'in',
    scores: 'out',
    bests: 'out',
  },
  uniforms: { blocks: 'u32', side: 'u32', nudges: 'u32', across: 'u32', down: 'u32', luck: 'f32' },
  perGroup: () => [1],
  operations: ({ blocks, side, nudges, across, down }) =>
    blocks * across * down * (8 * side * side + nudges),
  tiles: (copies, { blocks, side, nudges, across, down }) => ({
    patches: rows(copies, 4 * blocks * side * side),
    scores: rows(copies, blocks * across * down),
    bests: rows(copies, 3 * nudges),
  }),
  simd: { source, builds, scratchWords: ({ across, down }) => 32 + across * down },
  example: () => ({
    grid: [2],
    shape: [4],
    uniforms: { blocks: 2, side: 2, nudges: 2, across: 5, down: 2, luck: 0.25 },
    arrays: {
      patches: randomFloats(4 * 2 * 2 * 4, 1),
      field: randomFloats(4 * 7 * 4, 2),
      counts: Uint32Array.of(2, 2),
      centres: Float32Array.of(-1, 0, 1, 0, 0, -1, 0, 1),
      nudges: Float32Array.of(1, 0, 0, 1, 0.8, 0.6, -0.6, 0.8),
      scores: new Float32Array(2 * 2 * 10),
      bests: new Float32Array(2 * 2 * 3),
    },
  }),
  tolerance: 1e-5,
});
