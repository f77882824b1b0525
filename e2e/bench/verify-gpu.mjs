// Runs all four workloads at full size on WebGPU, through the built site, and checks the results.
//
//   CHROMIUM=/path/to/chromium WEBGPU_FLAGS='--enable-unsafe-webgpu …' \
//     node e2e/bench/verify-gpu.mjs DATA_FOLDER [BUILD_FOLDER]
//
// It needs only playwright-core, so it can be copied to a machine with a GPU along with build/.
// BACKEND=cpu checks the worker pool instead, and MAX_SIDE caps the size of the products.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join, normalize } from 'node:path';
import { chromium } from 'playwright-core';

const [dataFolder, buildFolder = 'build'] = process.argv.slice(2);
if (!dataFolder) {
  console.error('Usage: node e2e/bench/verify-gpu.mjs DATA_FOLDER [BUILD_FOLDER]');
  process.exit(2);
}
const { CHROMIUM, WEBGPU_FLAGS = '--enable-unsafe-webgpu', BACKEND = 'webgpu' } = process.env;
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };

const server = createServer(async (request, response) => {
  const path = normalize(new URL(request.url, 'http://localhost').pathname);
  const [, mount, rest] = /^\/([^/]*)(.*)$/.exec(path);
  const file = join(
    mount === 'data' ? dataFolder : buildFolder,
    rest.replace(/\/$/, '/index.html'),
  );
  const body = await readFile(file).catch(() => undefined);
  response.writeHead(body ? 200 : 404, {
    'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
  });
  response.end(body);
});
await new Promise((resolve) => server.listen(Number(process.env.PORT ?? 0), '127.0.0.1', resolve));

/** Runs in the page, so it can use nothing from this module. */
async function verify({ backend, maxSide }) {
  const fetchFile = async (path) => new File([await (await fetch(`/data/${path}`)).blob()], path);
  const fetchJson = async (path) => JSON.parse(await (await fetchFile(path)).text());
  const run = (name, options) => window.kernelscope.run(name, { backend, ...options });

  /** The first run pays for compilation, so the time shown is the second's. */
  async function check(label, name, options, judge) {
    try {
      const first = await run(name, options);
      const result = await run(name, options);
      const [passed, detail] = judge(result, first);
      await window.report(passed && result.backend === backend, label, detail, result.ms);
    } catch (error) {
      await window.report(false, label, error.message, NaN);
    }
  }

  const shapes = [
    [1, 1, 1],
    [37, 53, 29],
    [130, 70, 257],
    [1000, 1500, 700],
    [2048, 2048, 2048],
    [4096, 4096, 4096],
  ];
  for (const [m, n, k] of shapes.filter((shape) => Math.max(...shape) <= maxSide)) {
    const [a, b] = [m * k, k * n].map((length) =>
      new Float32Array(length).map(() => 2 * Math.random() - 1),
    );
    // Every cell is checked, by Freivalds's method: C x must equal A (B x) for a random x.
    const times = (matrix, rows, x) =>
      Float64Array.from({ length: rows }, (_, row) => {
        let sum = 0;
        for (let i = 0; i < x.length; i++) sum += matrix[row * x.length + i] * x[i];
        return sum;
      });
    const x = Float64Array.from({ length: n }, () => (Math.random() < 0.5 ? -1 : 1));
    const expected = times(a, m, times(b, k, x));
    for (const variant of ['naive', 'tiled', 'tuned']) {
      await check(
        `matmul ${m}×${n}×${k} ${variant}`,
        'matmul',
        { m, n, k, a, b, variant },
        ({ c }) => {
          const misses = times(c, m, x).map((value, row) => value - expected[row]);
          const error = Math.hypot(...misses) / Math.hypot(...expected);
          return [error < 1e-5, `relative error ${error.toExponential(1)}`];
        },
      );
    }
  }

  const { models } = await fetchJson('lms/expected.json');
  const files = [await fetchFile('lms/apa_200mhz.csv')];
  for (const { orders, delays, coefficients, ...truth } of Object.values(models)) {
    for (const [method, mu, expected] of [
      ['lms', 0.015, truth.lms.nmse_db],
      ['nlms', 0.1, truth.nlms_nmse_db_by_mu['0.1']],
      ['least-squares', 0.015, truth.least_squares.nmse_db],
    ]) {
      const options = { files, orders: orders[1] + 1, delays, method, mu };
      await check(`${method}, ${coefficients} coefficients`, 'lms', options, ({ nmseDb }) => [
        Math.abs(nmseDb - expected) < 0.01,
        `${nmseDb.toFixed(4)} dB, expected ${expected.toFixed(4)}`,
      ]);
    }
  }

  const errors = [];
  for (let seed = 1; seed <= 10; seed++)
    errors.push((await run('evolution', { hidden: [4], seed })).error);
  const solved = errors.filter((error) => error < 0.001).length;
  await window.report(solved >= 9, 'evolution 2-4-1, ten seeds', `${solved} under 0.001`, NaN);
  for (const [hidden, population, generations] of [
    [[4], 40, 500],
    [[50, 20], 10, 500],
    [[128, 128], 1024, 100],
  ]) {
    if (population > maxSide) continue;
    const label = `evolution 2-${hidden.join('-')}-1, ${population} × ${generations}`;
    await check(
      label,
      'evolution',
      { hidden, population, generations, seed: 1 },
      (result, first) => {
        // The outputs are computed on the host in float64, so they check the device's error.
        const exact = result.outputs.reduce(
          (sum, y, i) => sum + (y - (i < 2 ? 0.95 : -0.95)) ** 2,
          0,
        );
        const repeats = result.weights.every((weight, i) => weight === first.weights[i]);
        const passed = repeats && Math.abs(exact - result.error) < 1e-4 && exact < 0.0101;
        return [passed, `error ${result.error.toExponential(2)}, repeats: ${repeats}`];
      },
    );
  }

  for (const pair of (await fetchJson('registration/truth.json')).pairs) {
    const fixed = await fetchFile(`registration/${pair.fixed}`);
    const moving = await fetchFile(`registration/${pair.moving}`);
    const truth = pair.matrix.flat();
    for (const bins of [32, 256]) {
      const expected = pair.at_truth[`mi_${bins}`];
      const options = { fixed, moving, matrix: truth, bins };
      await check(`MI ${pair.name}, ${bins} bins`, 'mutual-information', options, ({ mi }) => [
        Math.abs(mi - expected) < 0.001,
        `${mi.toFixed(5)} nats, expected ${expected.toFixed(5)}`,
      ]);
    }
    if (pair.suggested_tolerance_px === null) continue;
    await check(
      `registration ${pair.name}`,
      'registration',
      { fixed, moving, seed: 1 },
      ({ matrix }) => {
        const [a, b, tx, c, d, ty] = matrix.map((value, i) => value - truth[i]);
        const [right, bottom] = pair.fixed_size.map((side) => side - 1);
        const corners = [
          [0, 0],
          [right, 0],
          [0, bottom],
          [right, bottom],
        ];
        const error = corners.reduce(
          (sum, [x, y]) => sum + Math.hypot(a * x + b * y + tx, c * x + d * y + ty) / 4,
          0,
        );
        return [error < pair.suggested_tolerance_px, `${error.toFixed(2)} px`];
      },
    );
  }
}

const browser = await chromium.launch({
  executablePath: CHROMIUM,
  args: WEBGPU_FLAGS.split(/\s+/).filter(Boolean),
});
let failures = 0;
try {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.exposeFunction('report', (passed, label, detail, ms) => {
    if (!passed) failures++;
    const time = Number.isNaN(ms) ? '' : `${ms.toFixed(1)} ms`;
    console.log(`${passed ? 'ok  ' : 'FAIL'} ${label.padEnd(44)} ${time.padStart(11)}  ${detail}`);
  });
  // A lesson's live figure would compete for the device, so this page is asked to keep still.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`http://127.0.0.1:${server.address().port}/site/?backend=${BACKEND}`);
  await page.waitForFunction(() => window.kernelscope);
  const adapter = await page.evaluate(async () => {
    const info = (await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }))
      ?.info;
    if (!info) return 'none';
    const kind = info.isFallbackAdapter ? '(software: these are not GPU times)' : '';
    return [info.vendor, info.architecture, info.description, kind].join(' ');
  });
  console.log(`Chromium ${browser.version()}; backend ${BACKEND}; adapter: ${adapter}`);
  console.log('Times are of the whole call: checks, transfers and work.');
  await page.evaluate(verify, { backend: BACKEND, maxSide: Number(process.env.MAX_SIDE ?? 4096) });
} finally {
  await browser.close();
  server.close();
}
console.log(failures ? `${failures} failed` : 'All passed');
process.exitCode = failures ? 1 : 0;
