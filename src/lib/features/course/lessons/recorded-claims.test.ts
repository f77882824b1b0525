// The lessons' prose says which of the recorded times is the longer, and by about how much. A new
// recording that fails here has made such a sentence false, in every language.
import { expect, test } from 'vitest';
import { INTENSITIES } from '$lib/features/benchmark/rows';
import { PUBLISHED } from '$lessons/10-lms/model/numbers';

const files = import.meta.glob('/lessons/*/timings/*.json', { eager: true, import: 'default' });

/** Picks a field from the one row of a recording that has the given values. */
function recorded(name: string, side = 'gpu') {
  const [, file] = Object.entries(files).find(([path]) => path.endsWith(`${name}.json`));
  return (wanted: object, field = 'ms'): number => {
    const rows = file[side].rows.filter((row) =>
      Object.entries(wanted).every(([key, value]) => String(row[key]) === String(value)),
    );
    expect(rows).toHaveLength(1);
    return rows[0][field];
  };
}

function expectRising(...values: number[]) {
  expect(values.every(Number.isFinite)).toBe(true);
  expect(values).toEqual(values.toSorted((a, b) => a - b));
}

test('tiny and narrow groups lose to a wide one', () => {
  const ms = (shape) => recorded('shapes')({ kernel: 'sum', shape });
  for (const loser of ['2,2', '1,256']) expectRising(2 * ms('32,8'), ms(loser));
});

test('on the roofline, tiles climb, small ones lose to none, and the untiled are above the slope', () => {
  const rate = (name, side = 'gpu') => recorded('roofline', side)({ name }, 'rate');
  expectRising(...['tile2', 'tile4', 'tile8', 'tile16', 'tuned'].map((name) => rate(name)));
  expectRising(rate('tile2'), rate('naive'));
  for (const name of ['naive', 'blocked'])
    expectRising(INTENSITIES[name] * rate('bandwidth'), rate(name));
  for (const name of Object.keys(INTENSITIES))
    expectRising(2 * rate(name, 'cpu'), rate('peak', 'cpu'));
});

test('a GPU runs the wavefront more slowly than tiles', () => {
  expectRising(...['tiled', 'wavefront'].map((kernel) => recorded('wavefront')({ kernel })));
});

test('at a radius of 1 the direct filter beats the others, and a transpose gains much from tiles', () => {
  const filter = (kernel) => recorded('filters')({ setting: 1, kernel });
  for (const other of ['halo', 'separable']) expectRising(1.2 * filter('direct'), filter(other));
  const transpose = (kernel) => recorded('transposes')({ kernel });
  expectRising(3 * transpose('paddedTranspose'), transpose('naiveTranspose'));
});

test('Blelloch loses to Hillis and Steele, and both beat a launch a round', () => {
  const ms = (kernel) => recorded('scans')({ kernel });
  expectRising(ms('hillisSteele'), ms('blelloch'), ms('round'));
});

test('tiled attention is the fastest, and online is slower than fused', () => {
  const ms = (kernel) => recorded('attention/timings/forms')({ setting: 256, kernel });
  expectRising(ms('tiled'), ms('fused'), ms('online'), ms('stored'));
});

test('in the layered search the GPU wins only at evaluation', () => {
  const [gpu, cpu] = ['gpu', 'cpu'].map((side) => recorded('full-size', side));
  const wins = ['mutate', 'evaluate', 'select'].filter((part) => gpu({ part }) < cpu({ part }));
  expect(wins).toEqual(['evaluate']);
});

test('two launches a sample take about as long as published, and only blocks beat the CPU', () => {
  const learn = (form, side = 'gpu') => recorded('lms-stages', side)({ form }, 'learnMs');
  expectRising(2 / 3, learn('launches') / PUBLISHED.gpuLearnMs, 3 / 2);
  expectRising(learn('block'), learn('resident', 'cpu'), learn('resident'));
  expect(recorded('lms-stages')({ form: 'block' }, 'launches')).toBe(4);
});

test('blocks are the fastest LMS at every size, and a plain loop beats launches to 512 weights', () => {
  for (const coefficients of [21, 64, 210, 512, 1024]) {
    const ms = (form) => recorded('lms-forms')({ form, coefficients });
    expectRising(ms('block'), ms('resident'), ms('launches'));
    if (coefficients <= 512)
      expectRising(recorded('lms-forms', 'cpu')({ coefficients }), ms('launches'));
  }
});

test('the tuned histogram is the faster, and four times the bins cost many times as much', () => {
  const ms = (counter) => recorded('registration-stages')({ counter }, 'histogram');
  expectRising(1.5 * ms('bands'), ms('pixels'));
  for (const side of ['gpu', 'cpu']) {
    const cost = (bins) => recorded('registration-cost', side)({ sweep: 'bins', bins });
    expectRising(3 * cost(512), cost(2048));
  }
});
