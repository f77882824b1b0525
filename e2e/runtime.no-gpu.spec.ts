import { expect, test } from './testing/fixtures';
import { run, stillPage } from './testing/script';

test.use(stillPage);

test('a run whose workers keep vanishing fails, and the next run works', async ({ page, open }) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url: string | URL, options?: WorkerOptions) {
        super(url, options);
        addEventListener('end-workers', () => this.terminate());
      }
    };
  });
  await open();
  const interrupted = page.evaluate(() =>
    window.kernelscope.run('evolution', {
      generations: 1e6,
      onProgress: (progress: number) => progress > 0.002 && dispatchEvent(new Event('end-workers')),
    }),
  );
  await expect(interrupted).rejects.toThrow('stopped unexpectedly');
  expect((await run(page, 'matmul', { m: 1, n: 1, k: 1, a: [2], b: [3] })).c).toEqual(
    Float32Array.of(6),
  );
});
