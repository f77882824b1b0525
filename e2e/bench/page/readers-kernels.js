// Kernels as a reader would write them, run through the script interface's `kernel` entry.
import { check, randomFloats, reportedTimings } from './measure.js';
import { checkProduct } from './product.js';

/** Each launch at a size, with a check of the buffers that it leaves. */
const LAUNCHES = {
  product: (n) => ({
    buffers: [randomFloats(n * n, 1), randomFloats(n * n, 2), new Float32Array(n * n)],
    workgroups: [n / 16, n / 16],
    workgroupSize: [16, 16],
    verify: ([a, b, c]) => checkProduct({ m: n, n, k: n, a, b }, c),
  }),
  naive: (n) => LAUNCHES.product(n),
  reduction: (n) => ({
    buffers: [randomFloats(n, 1), new Float32Array(n / 512)],
    workgroups: [n / 512],
    workgroupSize: [256],
    verify([x, sums]) {
      const wanted = (group) => x.subarray(512 * group, 512 * group + 512).reduce((a, b) => a + b);
      const close = sums.every((sum, group) => Math.abs(sum - wanted(group)) < 1e-4);
      check(close, 'the sums');
    },
  }),
  transpose: (n) => ({
    buffers: [randomFloats(n * n, 1), new Float32Array(n * n)],
    workgroups: [n / 32, n / 32],
    workgroupSize: [32, 8],
    verify([x, y]) {
      const moved = y.every((cell, i) => cell === x[(i % n) * n + Math.floor(i / n)]);
      check(moved, 'the transpose');
    },
  }),
};
const EXTENSIONS = { wgsl: 'wgsl', cuda: 'cu', opencl: 'cl' };

async function prepare({ name, language, size }) {
  const source = await (await fetch(`/bench/kernels/${name}.${EXTENSIONS[language]}`)).text();
  const { buffers, workgroups, workgroupSize, verify } = LAUNCHES[name](size);
  const given =
    language === 'wgsl'
      ? { buffers, constants: { N: size } }
      : { args: [...buffers, size], workgroupSize };
  const run = async (options) => {
    const launch = { language, source, workgroups, timeoutMs: 600_000, ...given };
    const result = await window.kernelscope.run('kernel', { ...launch, ...options });
    check(result.backend === options.backend, `it ran on ${result.backend}`);
    return result;
  };
  return { run, verify };
}

/** The time of the launch alone. */
export async function launchTimes({ device, ...kernel }) {
  const { run, verify } = await prepare(kernel);
  const { buffers, launchMs } = await run({ ...device, timedRuns: 7 });
  verify(buffers);
  return launchMs;
}

/** The time of a whole call in the simulator, which compiles the kernel and checks every group. */
export async function checkTimes(kernel) {
  const { run, verify } = await prepare(kernel);
  const { times, result } = await reportedTimings(() => run({ backend: 'simulator' }), 7);
  verify(result.buffers);
  check(result.findings.length === 0, 'the findings');
  check(result.coverage.checked === result.coverage.groups, 'the groups that were checked');
  return times;
}
