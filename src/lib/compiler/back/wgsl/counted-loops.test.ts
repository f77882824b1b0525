import { describe, expect, test } from 'vitest';
import { launchC } from '../../testing/c';
import { translateToWgsl } from './translate';

const MOST_TURNS = 40;

/** Each thread runs the loop from its own start and limit, and notes its turns and its last `i`. */
function run(type: string, head: string, body: string, pairs: number[][]) {
  const source = `__global__ void k(const ${type} *given, ${type} *seen) {
    int me = threadIdx.x, turns = 0;
    ${type} i = given[2 * me], limit = given[2 * me + 1];
    for (; ${head}) { if (++turns == ${MOST_TURNS}) break; ${body} }
    seen[2 * me] = turns;
    seen[2 * me + 1] = i;
  }`;
  const Words = type === 'int' ? Int32Array : Uint32Array;
  const args = [Words.from(pairs.flat()), new Words(2 * pairs.length)];
  const launch = launchC({ source, args, workgroupSize: [pairs.length, 1, 1] });
  return {
    seen: [...launch.wgsl().buffers[1]],
    simulated: [...launch.simulate().buffers[1]],
    isCounted: translateToWgsl(launch.compiled.forGpu).text.includes('for (var left'),
  };
}

describe.each([
  ['int', -(2 ** 31), 2 ** 31 - 1, (value: number) => value | 0],
  ['unsigned', 0, 2 ** 32 - 1, (value: number) => value >>> 0],
])('a counter of type %s', (type, least, most, wrap) => {
  const values = [least, least + 1, least + 7, 0, 1, 9, 10, 11, 30, most - 7, most - 1, most];
  const pairs = values.flatMap((start) => values.map((limit) => [start, limit]));
  const holds = {
    '<': (a, b) => a < b,
    '<=': (a, b) => a <= b,
    '>': (a, b) => a > b,
    '>=': (a, b) => a >= b,
  };

  test.each(Object.keys(holds))('takes the same turns under %s, even if it wraps', (sign) => {
    for (const step of [1, 3, -1, -4])
      for (const bound of ['limit', 10, least, least + 2, most - 2, most]) {
        const wanted = pairs.flatMap(([i, limit]) => {
          let turns = 0;
          while (holds[sign](i, bound === 'limit' ? limit : bound) && ++turns < MOST_TURNS)
            i = wrap(i + step);
          return [turns, i];
        });
        const head = `i ${sign} (${type})(${bound}); i += ${step}`;
        expect(run(type, head, '', pairs).seen, head).toEqual(wanted);
      }
  });
});

test.each([
  ['i < limit; i++', '', true],
  ['limit > i; ++i', 'if (i % 3) continue; turns++;', true],
  ['i >= 0; i--', '', true],
  ['i < 1000; i += blockDim.x', '', true],
  ['i + 2 < limit * 2; i++', '', true],
  ['i < given[2 * me + 1]; i++', '', true],
  ['i < (unsigned)limit; i++', '', true],
  ['i++ < limit;', '', true],
  ['i < limit; i++', 'limit--;', false],
  ['i < limit; i++', 'if (i == 4) i += 2;', false],
  ['i < limit; i *= 2', '', false],
  ['i < limit; i = (char)(i + 1)', '', false],
  ['i < limit; i = turns + 1', '', false],
  ['i < 9 - seen[2 * me]; i++', 'seen[2 * me]++;', false],
])('for (; %s) { %s } is counted: %s', (head, body, isCounted) => {
  const pairs = [-3, 0, 1, 5, 120].flatMap((start) => [-1, 0, 8, 130].map((end) => [start, end]));
  const result = run('int', head, body, pairs);
  expect(result.seen).toEqual(result.simulated);
  expect(result.isCounted).toBe(isCounted);
});
