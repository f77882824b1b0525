// Each peer is timed with each of its settings, and its best counts.
export const PEERS = {
  webgpu: {
    'TensorFlow.js': {
      contender: 'tensorflow',
      settings: [1, 15, 1000].map((size) => ({
        backend: 'webgpu',
        flags: { WEBGPU_DEFERRED_SUBMIT_BATCH_SIZE: size },
      })),
    },
    'onnxruntime-web': {
      contender: 'onnxruntime',
      settings: ['ort', 'ort.webgpu'].flatMap((build) =>
        [false, true].map((capture) => ({ backend: 'webgpu', build, capture })),
      ),
    },
    'jax-js': {
      contender: 'jax',
      settings: [false, true].map((jit) => ({ backend: 'webgpu', jit })),
    },
  },
  cpu: {
    'TensorFlow.js': { contender: 'tensorflow', settings: [{ backend: 'wasm' }] },
    'onnxruntime-web': {
      contender: 'onnxruntime',
      settings: [{ backend: 'wasm', build: 'ort.wasm' }],
    },
    'jax-js': {
      contender: 'jax',
      settings: [false, true].map((jit) => ({ backend: 'wasm', jit })),
    },
  },
};
