import { expect, test } from './testing/course';

const SETTINGS = {
  plain: '',
  'sandboxed with its origin': 'sandbox="allow-scripts allow-same-origin"',
  'sandboxed without its origin': 'sandbox="allow-scripts"',
};

for (const [setting, attribute] of Object.entries(SETTINGS)) {
  test(`a course page drives a figure and runs a workload: ${setting}`, async ({
    page,
    course,
  }) => {
    await course.show(course.tag('embed/matmul/product/', `width="800" height="600" ${attribute}`));
    await course.ready();
    const embed = page.frameLocator('iframe');

    const set = await course.ask({ type: 'set', options: { k: 3, seed: 7 } });
    expect(set.result.options).toMatchObject({ k: 3, seed: 7 });
    await expect(embed.getByLabel('Seed')).toHaveValue('7');
    await course.ask({ type: 'seek', step: 1 });
    await expect(embed.locator('.caption')).toContainText('With i = 0');
    await course.ask({ type: 'step' });
    await expect(embed.locator('.caption')).toContainText('With i = 1');
    expect((await course.heard('state')).at(-1)).toMatchObject({ step: 2, last: 4 });
    expect((await course.ask({ type: 'play' })).result.playing).toBe(true);
    expect((await course.ask({ type: 'pause' })).result.playing).toBe(false);

    const a = Float32Array.of(1, 2, 3, 4);
    const options = { m: 2, n: 2, k: 2, a, b: a };
    const { result } = await course.ask({ type: 'run', name: 'matmul', options });
    expect(result).toMatchObject({ backend: 'cpu', c: Float32Array.of(7, 10, 15, 22) });
  });
}
