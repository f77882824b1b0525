import { figureOn } from '../testing/figure';
import { expect, test } from '../testing/fixtures';

test('the keyboard steps a figure, and its link and embed tag reopen the frame', async ({
  page,
  open,
}) => {
  await open('lessons/matmul/');
  const figure = figureOn(page, 'product');
  await figure.root.getByLabel('Seed').fill('7');
  await figure.root.getByLabel('Follow row').fill('3');
  await figure.finish();
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowLeft'])
    await figure.scrubber.press(key);
  await expect(figure.caption).toContainText('With i = 1');
  const caption = await figure.caption.innerText();

  async function copy(label: string) {
    await figure.button(label).click();
    const text = await figure.root.getByRole('textbox', { name: label }).inputValue();
    await page.keyboard.press('Escape');
    return text;
  }
  const link = await copy('Copy a link to this frame');
  const tag = await copy('Copy a tag to embed this figure');

  await page.goto('about:blank');
  await page.goto(link);
  await expect(figure.caption).toHaveText(caption);
  await expect(figure.root.getByLabel('Seed')).toHaveValue('7');

  await page.setContent(tag);
  const embed = page.frameLocator('iframe');
  await expect(embed.locator('.caption')).toHaveText(caption);
  await expect(embed.getByRole('navigation')).toHaveCount(0);
});

test('a bad value in a link falls back with a notice', async ({ page, open }) => {
  await open('embed/matmul/product/#v=1&o.k=99&o.seed=5');
  const { root } = figureOn(page, 'product');
  await expect(root.getByText(/value for “Length of the sum, k”/)).toBeVisible();
  await expect(root.getByLabel('Length of the sum')).toHaveValue('4');
  await expect(root.getByLabel('Seed')).toHaveValue('5');
});

test('a figure off screen asks for no frames and sends its workers nothing', async ({
  page,
  open,
}) => {
  await open('lessons/evolution/#figure=xor&o.generations=1000');
  const figure = figureOn(page, 'xor');
  await expect(figure.caption).toContainText(/Generation [1-9]/);
  await page.getByRole('contentinfo').scrollIntoViewIfNeeded();

  const activity = () =>
    page.evaluate(async () => {
      const [frame, post] = [requestAnimationFrame, Worker.prototype.postMessage];
      let calls = 0;
      window.requestAnimationFrame = (callback) => (calls++, frame(callback));
      Worker.prototype.postMessage = function (...message) {
        calls++;
        post.apply(this, message);
      };
      for (let i = 0; i < 20; i++) await new Promise(frame);
      [window.requestAnimationFrame, Worker.prototype.postMessage] = [frame, post];
      return calls;
    });
  await expect.poll(activity).toBe(0);
  await figure.root.scrollIntoViewIfNeeded();
  await expect.poll(activity).toBeGreaterThan(0);
});

test('with reduced motion a figure waits to be played', async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await open('embed/matmul/product/');
  const figure = figureOn(page, 'product');
  await expect(figure.status).toHaveAttribute('data-run', 'paused');
  await figure.button('Play').click();
  await expect(figure.caption).toContainText('With i =');
});

test('a figure that fails to load leaves the others working', async ({ page, open }) => {
  await page.route('**/chunks/*.js', async (route) => {
    const response = await route.fetch();
    const broken = (await response.text()).includes('The loop is over. It writes');
    await route.fulfill(
      broken
        ? { response, body: `throw new Error('Broken');${await response.text()}` }
        : { response },
    );
  });
  await open('lessons/matmul/');
  await expect(figureOn(page, 'product').root.getByRole('alert')).toContainText('Broken');
  const other = figureOn(page, 'three-kernels');
  await other.root.scrollIntoViewIfNeeded();
  await expect(other.caption).toContainText('from upload to download');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
