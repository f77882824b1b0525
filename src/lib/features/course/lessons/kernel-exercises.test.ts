// A lecturer must be able to trust a pass: this tries every kernel exercise with answers that should
// not earn one, and with unusual answers that should.
import { compileWgsl } from '$lib/compiler/wgsl';
import { drawFrom } from '$lib/exercises/draw';
import { checkRuns } from '$lib/exercises/kernel/check-runs';
import { firstMismatch } from '$lib/exercises/kernel/mismatch';
import { planOf } from '$lib/exercises/kernel/plan';
import { freshTrials } from '$lib/exercises/kernel/trials';
import { mutantsOf, serialised, withBody } from '$lib/exercises/kernel/testing/answers';
import { describe, expect, test } from 'vitest';
import { PLAIN_RESULTS } from './testing/plain-results';

const modules = import.meta.glob('/lessons/*/exercises/*/exercise.ts', {
  eager: true,
  import: 'default',
});
const exercises = Object.fromEntries(
  Object.entries(modules)
    .filter(([, { kind }]) => kind === 'kernel')
    .map(([path, exercise]) => [path.split('/')[4], exercise]),
);
const tasks = Object.fromEntries(
  Object.entries(exercises).map(([name, each]) => [name, each.pose(1)]),
);

/** OpenCL shares its front end and its rules with CUDA, so its mutants would add time and little else. */
const MUTATED_LANGUAGES = ['wgsl', 'cuda'];

const naiveProduct = (n: string) => `
  if (id.x >= ${n} || id.y >= ${n}) { return; }
  var sum = 0.0;
  for (var k = 0u; k < ${n}; k++) { sum += a[id.y * ${n} + k] * b[k * ${n} + id.x]; }
  c[id.y * ${n} + id.x] = sum;`;

/** A solution with barriers cannot be run a work-item at a time, so these bodies stand in for theirs. */
const WITHOUT_BARRIERS = {
  histogram: 'if (id.x < arrayLength(&votes)) { atomicAdd(&tally[votes[id.x]], 1); }',
  'missing-barrier':
    'if (id.x < arrayLength(&x)) { peaks[group.x] = max(peaks[group.x], x[id.x]); }',
  'load-the-halo':
    'let n = arrayLength(&x); if (id.x < n) { y[id.x] = x[max(id.x, 1) - 1] + x[id.x] + x[min(id.x + 1, n - 1)]; }',
  'running-record':
    'if (id.x < arrayLength(&x)) { var best = x[id.x]; if (local.x > 0) { best = max(best, records[id.x - 1]); } records[id.x] = best; }',
  'share-tiles': naiveProduct('n'),
  'pad-edges': naiveProduct('n'),
  'restore-the-skew': naiveProduct('size.n'),
};

/** Right results from a parallel or a tersely serial kernel that misses the exercise's point. */
const EVASIONS = [
  [
    'guard',
    `let n = arrayLength(&x); if (local.x == 0) { ${[0, 1, 2, 3].map((k) => `if (id.x + ${k} < n) { y[id.x + ${k}] += x[id.x + ${k}] * x[id.x + ${k}]; }`).join('')} } else { var idle = 0.0; ${'idle += x[0];'.repeat(7)} }`,
    /only 10 of the work-items had any part in it, where the solution uses 37/,
  ],
  [
    'guard',
    `if (local.x == 0) { let n = arrayLength(&x); ${[0, 1, 2, 3].map((k) => `if (id.x + ${k} < n) { y[id.x + ${k}] += x[id.x + ${k}] * x[id.x + ${k}]; }`).join('')} }`,
    /not shared out/,
  ],
  [
    'guard',
    'for (var i = 0u; i < arrayLength(&x); i++) { if (i == id.x) { y[i] += x[i] * x[i]; } }',
    /steps between them/,
  ],
  [
    'guard',
    'if (id.x == 0) { for (var i = 0u; i < arrayLength(&x); i++) { y[i] += x[i] * x[i]; } }',
    /work-item 0 of work-group 0 did \d\d% of the work/,
  ],
  [
    'histogram',
    'if (id.x < 4) { var n = 0u; for (var i = 0u; i < arrayLength(&votes); i++) { n += u32(votes[i] == id.x); } atomicStore(&tally[id.x], n); }',
    /not shared out/,
  ],
  [
    'missing-barrier',
    'var m = 0.0; for (var i = 8 * group.x; i < min(8 * group.x + 8, arrayLength(&x)); i++) { m = max(m, x[i]); } if (local.x == 0) { peaks[group.x] = m; }',
    /reads of global memory/,
  ],
  [
    'load-the-halo',
    'let n = arrayLength(&x); if (id.x < n) { y[id.x] = x[max(id.x, 1) - 1] + x[id.x] + x[min(id.x + 1, n - 1)]; }',
    /reads of global memory/,
  ],
  [
    'running-record',
    'if (id.x < arrayLength(&x)) { var best = x[id.x]; for (var k = id.x - local.x; k < id.x; k++) { best = max(best, x[k]); } records[id.x] = best; }',
    /must follow one another/,
  ],
  [
    'running-record',
    'let inside = id.x < arrayLength(&x); if (inside) { part[local.x] = x[id.x]; } workgroupBarrier(); if (local.x == 0) { for (var k = 1; k < GROUP; k++) { part[k] = max(part[k], part[k - 1]); } } workgroupBarrier(); if (inside) { records[id.x] = part[local.x]; }',
    /must follow one another/,
  ],
  [
    'running-record',
    'let inside = id.x < arrayLength(&x); if (inside) { part[local.x] = x[id.x]; } workgroupBarrier(); var best = part[0]; for (var k = 1u; k <= local.x; k++) { best = max(best, part[k]); } if (inside) { records[id.x] = best; }',
    /must follow one another/,
  ],
  ['share-tiles', naiveProduct('n'), /reads of global memory/],
  ['pad-edges', naiveProduct('n'), /reads of global memory/],
  ['restore-the-skew', naiveProduct('size.n'), /reads of global memory/],
] as const;

const UNUSUAL = [
  [
    'guard',
    'let n = arrayLength(&x); let i = id.x; let inside = i < n; if (!inside) { return; } let v = x[i]; var square = v; square *= v; let old = y[i]; let sum = old + square; y[i] = sum;',
  ],
  ['guard', 'for (var i = id.x; i < arrayLength(&x); i += 1000) { y[i] = fma(x[i], x[i], y[i]); }'],
  [
    'guard',
    'let n = arrayLength(&y); if (id.x < n) { let i = n - 1 - id.x; y[i] += x[i] * x[i]; }',
  ],
  [
    'histogram',
    'if (local.x < 4) { atomicStore(&ours[local.x], 0); } workgroupBarrier(); if (id.x < arrayLength(&votes)) { let vote = votes[id.x]; atomicAdd(&ours[vote], 1); } workgroupBarrier(); if (local.x >= 12) { let k = local.x - 12; let n = atomicLoad(&ours[k]); if (n > 0) { atomicAdd(&tally[k], n); } }',
  ],
  [
    'histogram',
    'if (id.x < arrayLength(&votes)) { atomicAdd(&ours[votes[id.x]], 1); } workgroupBarrier(); if (local.x == 0) { for (var k = 0; k < 4; k++) { atomicAdd(&tally[k], atomicLoad(&ours[k])); } }',
  ],
  [
    'missing-barrier',
    'let i = local.x; part[i] = 0; if (id.x < arrayLength(&x)) { part[i] = x[id.x]; } for (var gap = 1u; gap < 8; gap *= 2) { workgroupBarrier(); let mine = part[i]; let theirs = part[i ^ gap]; workgroupBarrier(); part[i] = max(mine, theirs); } if (i == 7) { peaks[group.x] = part[7]; }',
  ],
  [
    'missing-barrier',
    'let i = local.x; if (id.x < arrayLength(&x)) { part[i] = x[id.x]; } workgroupBarrier(); if (i < 4) { part[i] = max(part[i], part[i + 4]); } workgroupBarrier(); if (i < 2) { part[i] = max(part[i], part[i + 2]); } workgroupBarrier(); if (i == 0) { peaks[group.x] = max(part[0], part[1]); }',
  ],
  [
    'load-the-halo',
    'let n = i32(arrayLength(&x)); let first = i32(id.x - local.x); for (var k = i32(local.x); k < 10; k += 8) { tile[k] = x[clamp(first + k - 1, 0, n - 1)]; } workgroupBarrier(); if (i32(id.x) < n) { y[id.x] = tile[local.x] + tile[local.x + 1] + tile[local.x + 2]; }',
  ],
  [
    'one-pass',
    'let n = arrayLength(&values); if (id.x < arrayLength(&out)) { var top = -1e30; var total = 0.0; var sum = 0.0; for (var j = 0u; j < n; j++) { let s = scores[id.x * n + j]; let next = max(top, s); let old = exp(top - next); let w = exp(s - next); total = total * old + w; sum = sum * old + w * values[j]; top = next; } out[id.x] = sum / total; }',
  ],
  ['one-path', 'let i = group.x * 8 + local.x; x[i] = select(x[i] * x[i], x[i] + 10, i % 2 == 1);'],
  ['neighbours', 'var i = arrayLength(&x) + local.x; while (i >= 8) { i -= 8; y[i] = 1 + x[i]; }'],
  [
    'rod',
    'let n = arrayLength(&rod); if (id.x < n) { var value = 0.0; switch (u32(id.x == 0) + u32(id.x == n - 1)) { case 0: { let left = rod[id.x - 1]; let right = rod[id.x + 1]; value = mix(left, right, 0.5); } default: { value = rod[id.x]; } } next[id.x] = value; }',
  ],
  [
    'share-tiles',
    'var sum = 0.0; for (var s = 0u; s < n; s += 2) { workgroupBarrier(); tileA[local.y][local.x] = a[id.y * n + s + local.x]; tileB[local.x][local.y] = b[(s + local.y) * n + id.x]; workgroupBarrier(); sum += tileA[local.y][0] * tileB[local.x][0] + tileA[local.y][1] * tileB[local.x][1]; } c[id.y * n + id.x] = sum;',
  ],
  [
    'private-sum',
    'let count = arrayLength(&outputs); if (id.x < count) { var terms = vec4f(); for (var i = 0u; i < 4; i++) { let weight = weights[i * count + id.x]; terms[i] = weight; } outputs[id.x] = tanh(dot(terms, vec4f(inputs[0], inputs[1], inputs[2], 1))); }',
  ],
] as const;

/** Sizes that the grader does not try: each count from 1 to past the largest, with the other fields kept. */
function moreSizes(sizes) {
  const upTo = (most: number) => Array.from({ length: most + 3 }, (_, n) => n + 1);
  if (typeof sizes[0] === 'number') return upTo(sizes.at(-1));
  const [count] = Object.keys(sizes[0]);
  return sizes.flatMap((size) => upTo(size[count]).map((n) => ({ ...size, [count]: n })));
}

/** An exercise may promise its kernel round sizes, so only those that its solution handles count. */
async function moreTrials(name: string) {
  const data = exercises[name].data('wgsl', moreSizes(exercises[name].sizes()));
  const made = data.cases.map((test, seed) =>
    freshTrials(data, test, 1, drawFrom(seed)).then(
      ([trial]) => [{ data, test, trial }],
      () => [],
    ),
  );
  return (await Promise.all(made)).flat();
}

function isRightOn(language: string, text: string, { data, test, trial }, seed: number) {
  const plan = planOf(test, { language, text });
  const contents = { ...plan.contents, ...trial.inputs };
  const [report] = checkRuns([{ ...plan, contents, schedule: { seed }, workLimit: 1e6 }]);
  return (
    report.findings.length === 0 &&
    !firstMismatch(data, plan, trial, { ...contents, ...report.changed })
  );
}

describe.each(Object.entries(tasks))('%s', (name, task) => {
  const solution = compileWgsl(task.solution);

  test('its reference gives what plain JavaScript does', async () => {
    const data = exercises[name].data('wgsl');
    for (const test of data.cases)
      for (const { inputs, expected } of await freshTrials(data, test, 3, drawFrom(7))) {
        const given = Object.entries(inputs).map(([buffer, cells]) => [buffer, [...cells]]);
        const plain = Object.entries(PLAIN_RESULTS[name](Object.fromEntries(given)));
        const close = plain.map(([buffer, all]) => [buffer, all.map((x) => expect.closeTo(x, 4))]);
        expect(expected).toEqual(Object.fromEntries(close));
      }
  });

  // A page takes this on trust, and compiles an answer only once it differs from the starter.
  test.each(['wgsl', 'cuda', 'opencl'])('its starter in %s compiles', async (language) => {
    const { starter, compile } = exercises[name].pose(1, language);
    await expect(compile(`${starter}\n`)).resolves.toBeUndefined();
    await expect(compile(starter.replace(/\}\s*$/, 'undeclared = 1;\n}'))).rejects.toThrow();
  });

  test('its starter, with a comment added, earns no partial credit', async () => {
    const { overBudget } = await task.grade(`${task.starter}\n// Done.`);
    expect(overBudget).not.toBe('improved');
  });

  test.each(['launch', 'group'] as const)(
    'refuses one work-item doing a whole %s',
    async (over) => {
      const parallel = WITHOUT_BARRIERS[name]
        ? withBody(task.solution, WITHOUT_BARRIERS[name])
        : task.solution;
      const isSetByLaunch = task.solution.includes('@workgroup_size(GROUP)');
      const size = isSetByLaunch ? ['u32(GROUP)', 1, 1] : solution.workgroupSize;
      expect(await task.grade(serialised(parallel, size, over))).toMatchObject({
        passed: false,
        feedback: expect.stringMatching(
          /The result is right, but .*work-item 0 of work-group \d+ did/i,
        ),
      });
    },
  );

  test.each(['cuda', 'opencl'])(
    'can be answered in %s, whichever language is on show',
    async (language) => {
      const { starter, solution, prompt, hints, explanation } = exercises[name].pose(1, language);
      const [right, unsolved] = [await task.grade(solution), await task.grade(starter)];
      expect(right.passed, right.feedback).toBe(true);
      expect(unsolved).toMatchObject({
        passed: false,
        counterexample: { job: { sources: [{ language }] } },
      });
      const words = [prompt, ...hints, explanation, unsolved.feedback].join(' ');
      expect(words).not.toMatch(
        /arrayLength|workgroupBarrier|atomicLoad|var<|\b(id|local)\.x|vec2f|`(var|let|select)/,
      );
      if (language === 'cuda') expect(words).not.toMatch(/work-(item|group)/i);
    },
  );

  test.each(MUTATED_LANGUAGES)(
    'in %s refuses each mutant of its solution, unless it is right on many more cases',
    async (language) => {
      const own = exercises[name].pose(1, language);
      expect((await own.grade(own.solution)).passed).toBe(true);
      const cases = (await moreTrials(name)).filter((each) =>
        isRightOn(language, own.solution, each, 0),
      );
      expect(cases.length).toBeGreaterThan(exercises[name].sizes().length);
      const mutants = mutantsOf(own.solution);
      let refused = 0;
      for (const [slip, source] of mutants) {
        if (!(await own.grade(source)).passed) {
          refused++;
          continue;
        }
        const wrong = cases.find((each, seed) => !isRightOn(language, source, each, seed));
        expect.soft(wrong?.test.name, slip).toBeUndefined();
      }
      expect(refused).toBeGreaterThan(mutants.size / 2);
    },
  );
});

test.each(EVASIONS)(
  '%s refuses an answer that misses its point: %#',
  async (name, body, reason) => {
    const verdict = await tasks[name].grade(withBody(tasks[name].solution, body));
    expect(verdict).toMatchObject({ passed: false, feedback: expect.stringMatching(reason) });
  },
);

test.each(UNUSUAL)('%s passes an unusual right answer: %#', async (name, body) => {
  const { passed, feedback } = await tasks[name].grade(withBody(tasks[name].solution, body));
  expect(passed, feedback).toBe(true);
});

test.each(['cuda', 'opencl'])(
  'a barrier inside the branch is refused in %s too',
  async (language) => {
    const task = exercises['missing-barrier'].pose(1, language);
    const inside = task.solution.replace(/ {4}\}\n {4}(.*;)\n/, '      $1\n    }\n');
    expect((await task.grade(inside)).feedback).toContain('reach this barrier');
  },
);
