import { readFileSync } from 'node:fs';

/** The built-in images, in a form that any driver can pass into a page. */
export const sampleImages = () =>
  ['day', 'night'].map((time) => readFileSync(`build/samples/earth-${time}.png`, 'base64'));

/** Runs in a page: every workload on the CPU device, directly or by way of the first iframe. */
export async function runEachWorkload(images: string[]) {
  const [fixed, moving] = images.map(
    (text) => new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], 'earth.png'),
  );
  async function run(name: string, given: object) {
    const options = { backend: 'cpu', ...given };
    if (window.kernelscope) return window.kernelscope.run(name as 'matmul', options);
    const answer = await window.ask({ type: 'run', name, options });
    if (answer.type === 'error') throw new Error(`${name}: ${answer.message}`);
    return answer.result;
  }
  const a = Float32Array.of(1, 2, 3, 4);
  const product = { m: 2, n: 2, k: 2, a, b: a };
  const gain = Array.from({ length: 400 }, (_, n) => [Math.cos(n), Math.sin(n)])
    .map(([i, q]) => [i, q, i / 2, q / 2].join())
    .join('\n');
  const filter = { files: [new File([gain], 'gain.csv')], orders: 1, delays: [0, 0], mu: 0.1 };
  const kernel = {
    source: `@group(0) @binding(0) var<storage, read_write> x: array<f32>;
      @compute @workgroup_size(4) fn main(@builtin(local_invocation_index) i: u32) { x[i] *= 2; }`,
    workgroups: [1, 1, 1],
    buffers: [a],
  };
  const round = (values: ArrayLike<number>, digits: number) =>
    Array.from(values, (value) => Number(value.toFixed(digits)) + 0);
  const mi = async (other: File) => (await run('mutual-information', { fixed, moving: other })).mi;
  const { matrix } = await run('registration', { fixed, moving, seed: 1 });
  const xor = await run('evolution', { hidden: [4], population: 40, generations: 300, seed: 1 });
  return {
    matmul: [...(await run('matmul', product)).c],
    systolic: [...(await run('systolic', { ...product, size: 2 })).c],
    evolution: Array.from(xor.outputs, Math.sign),
    lms: round((await run('lms', filter)).weights, 3),
    leastSquares: round((await run('lms', { ...filter, method: 'least-squares' })).weights, 3),
    selfSharesMost: (await mi(fixed)) > (await mi(moving)),
    // The maps are aligned, so their centres must meet.
    centresMeet:
      Math.hypot(
        matrix[0] * 160 + matrix[1] * 128 + matrix[2] - 160,
        matrix[3] * 160 + matrix[4] * 128 + matrix[5] - 128,
      ) < 2,
    kernel: [...(await run('kernel', kernel)).buffers[0]],
    simulator: [...(await run('kernel', { ...kernel, backend: 'simulator' })).buffers[0]],
  };
}

export const EACH_WORKLOAD = {
  matmul: [7, 10, 15, 22],
  systolic: [7, 10, 15, 22],
  evolution: [1, 1, -1, -1],
  lms: [0.5, 0],
  leastSquares: [0.5, 0],
  selfSharesMost: true,
  centresMeet: true,
  kernel: [2, 4, 6, 8],
  simulator: [2, 4, 6, 8],
};
