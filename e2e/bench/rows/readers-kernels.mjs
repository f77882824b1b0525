// Kernels as a reader would write them, against the native tools and against one another.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { against } from '../report.mjs';

const OCLGRIND = ['oclgrind', '--data-races', '--uninitialized', '--num-threads', '1'];
/** PoCL renamed this setting, so both names are given. */
const ONE_THREAD = { POCL_MAX_PTHREAD_COUNT: '1', POCL_CPU_MAX_CU_COUNT: '1' };

/** The milliseconds of each launch of the tiled product, with `wrapper` round the host program. */
function openClTimes(wrapper, side, launches) {
  const folder = mkdtempSync(join(tmpdir(), 'kernelscope-'));
  try {
    const host = join(folder, 'host');
    execFileSync('gcc', ['-O2', '-o', host, 'e2e/bench/opencl-product.c', '-lOpenCL']);
    const [command, ...rest] = [...wrapper, host, 'e2e/bench/kernels/product.cl', side, launches];
    const env = { ...process.env, ...ONE_THREAD };
    return execFileSync(command, rest.map(String), { env, encoding: 'utf8' })
      .trim()
      .split('\n')
      .map(Number);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function* checking({ call }) {
  for (const size of [64, 128]) {
    const theirs = openClTimes(OCLGRIND, size, 3);
    for (const language of ['opencl', 'wgsl']) {
      const ours = await call('readers-kernels', 'checkTimes', { name: 'product', language, size });
      yield against(
        `Checking a tiled product, ${size}², ${language}`,
        ours,
        'Oclgrind',
        theirs,
        10,
      );
    }
  }
}

export async function* running({ call }) {
  const device = { backend: 'cpu', workers: 1 };
  // The first launch compiles.
  const theirs = openClTimes([], 512, 8).slice(1);
  for (const language of ['opencl', 'cuda', 'wgsl']) {
    const kernel = { name: 'product', language, size: 512 };
    const ours = await call('readers-kernels', 'launchTimes', { device, ...kernel });
    yield against(`A tiled product, 512², ${language}, one worker`, ours, 'PoCL', theirs, 1);
  }
}

export async function* translated({ call, isGpu, webgpu }) {
  for (const [name, large, small] of [
    ['product', 2048, 64],
    ['naive', 2048, 64],
    ['reduction', 2 ** 24, 2 ** 12],
    ['transpose', 4096, 64],
  ]) {
    const kernel = { device: { backend: 'webgpu' }, name, size: isGpu ? large : small };
    const time = (language) => call('readers-kernels', 'launchTimes', { ...kernel, language });
    const work = `CUDA ${name}, size ${kernel.size}, ${webgpu}`;
    yield against(work, await time('cuda'), 'WGSL', await time('wgsl'), 1 / 1.1);
  }
}
