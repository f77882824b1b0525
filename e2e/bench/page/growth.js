// How time and memory grow with the size of the work, and with the number of runs.
import { capture, imagePair } from './inputs.js';
import { randomFloats, reportedTimings } from './measure.js';

const product = (side) => ({
  m: side,
  n: side,
  k: side,
  a: randomFloats(side * side, 1),
  b: randomFloats(side * side, 2),
});
const pair = async (side) => {
  const { fixed, moving } = await imagePair(side);
  return { fixed: fixed.file, moving: moving.file };
};

const WORK = [
  [
    'Product, side 256 to 2,560',
    'matmul',
    (times) => product(256 * times),
    { time: 1000, bytes: 100 },
  ],
  [
    'DE, 40 to 400 individuals',
    'evolution',
    (times) => ({ population: 40 * times }),
    { time: 10, bytes: 10 },
  ],
  [
    'LMS, 12,288 to 122,880 samples',
    'lms',
    (times) => ({ files: [capture(12_288 * times).file] }),
    { time: 10, bytes: 10 },
  ],
  [
    'Registration, side 256 to 2,560',
    'registration',
    (times) => pair(256 * times),
    { time: 100, bytes: 100 },
  ],
];

export async function tenfold() {
  const rows = [];
  for (const [work, name, optionsFor, expected] of WORK) {
    const costs = [];
    for (const times of [1, 10]) {
      const options = { ...(await optionsFor(times)), backend: 'cpu', workers: 1 };
      const { times: ms, result } = await reportedTimings(
        () => window.kernelscope.run(name, options),
        3,
      );
      const allocations = result.stages.filter(({ kind }) => kind === 'allocate');
      costs.push({
        ms: ms.sort((a, b) => a - b)[1],
        bytes: allocations.reduce((sum, { bytes }) => sum + bytes, 0),
      });
    }
    rows.push({
      work,
      expected,
      time: costs[1].ms / costs[0].ms,
      bytes: costs[1].bytes / costs[0].bytes,
    });
  }
  return rows;
}

const liveBuffers = new Set();
if (globalThis.GPUDevice) {
  const { createBuffer } = GPUDevice.prototype;
  const { destroy } = GPUBuffer.prototype;
  GPUDevice.prototype.createBuffer = function (descriptor) {
    const buffer = createBuffer.call(this, descriptor);
    liveBuffers.add(buffer);
    return buffer;
  };
  GPUBuffer.prototype.destroy = function () {
    liveBuffers.delete(this);
    destroy.call(this);
  };
}

/** Runs every workload `count` times. Resolves to how many GPU buffers are then alive. */
export async function repeat({ backend, count }) {
  const runs = Object.entries({
    matmul: product(256),
    evolution: {},
    lms: {},
    registration: { ...(await pair(64)), effort: 0.1 },
  });
  for (let i = 0; i < count; i++) {
    for (const [name, options] of runs) await window.kernelscope.run(name, { ...options, backend });
  }
  return liveBuffers.size;
}
