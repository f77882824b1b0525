import { expect, test } from './testing/fixtures';
import { addHarness } from './testing/runtime-bundle';
import { run, stillPage } from './testing/script';

test.use(stillPage);

test('every kernel’s example agrees on WebGPU, in the workers and in the simulator', async ({
  page,
  open,
}) => {
  await open();
  await addHarness(page);
  const report = await page.evaluate(() => harness.compareExamples());
  expect(report.length).toBeGreaterThan(10);
  expect(report.filter(({ gap, tolerance }) => !(gap <= tolerance))).toEqual([]);
  expect(report.filter(({ faults }) => faults.length > 0)).toEqual([]);
});

test('an error that only the GPU’s compiler finds carries its line', async ({ page, open }) => {
  await open();
  const source = `@compute @workgroup_size(4)
    fn main(@builtin(local_invocation_index) item: u32) {
      if (item == 0) { return; }
      workgroupBarrier();
    }`;
  await expect(run(page, 'kernel', { source, workgroups: [1], buffers: [] })).rejects.toThrow(
    'Line 4',
  );
});

test('a software adapter is passed over, and is never called a GPU', async ({ page, open }) => {
  await open('?backend=auto');
  const options = { m: 1, n: 1, k: 1, a: [2], b: [3] };
  expect(await run(page, 'matmul', options)).toMatchObject({ backend: 'cpu', warnings: [] });
  const { warnings } = await run(page, 'matmul', { ...options, backend: 'webgpu' });
  expect(warnings).toEqual([expect.stringContaining('software adapter')]);
});

test('losing the device stops a run that asked for WebGPU, and the next one works', async ({
  page,
  open,
}) => {
  await page.addInitScript(() => {
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (descriptor) {
      const device = await requestDevice.call(this, descriptor);
      addEventListener('lose-device', () => device.destroy(), { once: true });
      return device;
    };
  });
  await open();
  const interrupted = page.evaluate(() =>
    window.kernelscope.run('evolution', {
      backend: 'webgpu',
      onProgress: () => dispatchEvent(new Event('lose-device')),
    }),
  );
  await expect(interrupted).rejects.toThrow('device was lost');
  const options = { m: 1, n: 1, k: 1, a: [2], b: [3] };
  expect(await run(page, 'matmul', options)).toMatchObject({
    backend: 'cpu',
    c: Float32Array.of(6),
  });
  expect((await run(page, 'matmul', { ...options, backend: 'webgpu' })).c).toEqual(
    Float32Array.of(6),
  );
});
