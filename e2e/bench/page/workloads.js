// Times whole workloads through the script interface, and checks each against plain.js.
import { capture, imagePair } from './inputs.js';
import { check, randomFloats, reportedTimings, timings } from './measure.js';
import * as plain from './plain.js';
import { checkProduct } from './product.js';

const run = (name, options) => window.kernelscope.run(name, options);

export async function lms({ device, model, withPlain }) {
  const { x, y, file } = capture(12_288);
  const options = { ...model, mu: 0.015 };
  const { times, result } = await reportedTimings(
    () => run('lms', { ...device, ...options, files: [file] }),
    15,
  );
  const wanted = plain.lms(x, y, options);
  check(Math.abs(result.nmseDb - wanted.nmseDb) < 0.01, 'the NMSE');
  check(
    wanted.weights.every((weight, i) => Math.abs(weight - result.weights[i]) < 1e-4),
    'the weights',
  );
  return { ours: times, plain: withPlain && (await timings(() => plain.lms(x, y, options))) };
}

export async function registration({ device, side, population, generations, withPlain }) {
  const { fixed, moving, truth } = await imagePair(side);
  const options = { ...device, population, generations, fixed: fixed.file, moving: moving.file };
  const { times, result } = await reportedTimings(
    () => run('published-registration', options),
    side > 1024 ? 3 : 7,
  );
  const counts = new Uint32Array(256 * 256);
  const scoreOf = (matrix) => {
    const { mi, overlap } = plain.information(fixed.levels, moving.levels, side, matrix, counts);
    return overlap * (mi - Math.log(overlap));
  };
  check(Math.abs(scoreOf(result.matrix) - result.history.at(-1)) < 0.01, 'the best score');
  if (!withPlain) return { ours: times, share: result.history.at(-1) / scoreOf(truth) };

  // As many maps as the search scored, from the range that it draws from.
  const genes = randomFloats(3 * population * (generations + 1), 6);
  const maps = Array.from({ length: genes.length / 3 }, (_, i) => {
    const [cos, sin] = [Math.cos(0.35 * genes[3 * i]), Math.sin(0.35 * genes[3 * i])];
    const [x, y] = [1, 2].map((gene) => side * (0.5 + 0.25 * genes[3 * i + gene]));
    return [cos, -sin, x - ((cos - sin) * side) / 2, sin, cos, y - ((sin + cos) * side) / 2];
  });
  return { ours: times, plain: await timings(() => maps.forEach(scoreOf)) };
}

export async function evolution({ device, withPlain, ...options }) {
  const { times, result } = await reportedTimings(
    () => run('evolution', { ...device, ...options }),
    15,
  );
  const [signal, next] = [0, 1].map(() => new Float64Array(Math.max(...result.layers)));
  const errorOf = (weights) => plain.xorError(result.layers, weights, signal, next);
  check(Math.abs(errorOf(result.weights) - result.error) < 1e-3, 'the best error');
  check(result.history.length === options.generations + 1, 'the number of generations');
  if (!withPlain) return { ours: times };

  // The plain loop only evaluates, while our time also has the breeding and the selection.
  const networks = Array.from({ length: options.population }, (_, i) =>
    randomFloats(result.weights.length, i),
  );
  const evaluateAll = () => {
    let least = Infinity;
    for (let i = 0; i <= options.generations; i++)
      least = Math.min(least, ...networks.map(errorOf));
    return least;
  };
  return { ours: times, plain: await timings(evaluateAll) };
}

export async function compiledProduct({ device, side }) {
  const product = {
    m: side,
    n: side,
    k: side,
    a: randomFloats(side * side, 1),
    b: randomFloats(side * side, 2),
  };
  const { times, result } = await reportedTimings(
    () => run('matmul', { ...device, ...product, variant: 'naive' }),
    15,
  );
  checkProduct(product, result.c);
  checkProduct(product, plain.naiveProduct(product));
  return { ours: times, plain: await timings(() => plain.naiveProduct(product), 15) };
}

export async function adapter() {
  const found = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!found) return undefined;
  const { vendor, architecture, description, isFallbackAdapter } = found.info;
  const name = description || `${vendor} ${architecture}`;
  return { name, software: isFallbackAdapter || /swiftshader|llvmpipe|lavapipe/i.test(name) };
}
