// Makes inputs for a case, with the results that are expected of them: from the reference where
// there is one, and otherwise from the pool that was made with it.
import { roundedTexels } from '$lib/compiler';
import { fillBuffer, loadLanguages, type Contents, type TypedArray } from '$lib/job';
import type { Schedule } from '$lib/simulator';
import type { Draw } from '../draw';
import { checkInWorker } from './background';
import { ARRAYS, homeLanguage } from './format';
import type { KernelExerciseData, StoredCells, TestCase, Trial } from './format';
import { MOST_REFERENCE_WORK } from './limits';
import { t } from './messages';
import { bytesOf, numbersIn } from './numbers';
import { planOf, type Plan } from './plan';
import { spentBy } from './spent';

export type LiveTrial = Trial<TypedArray>;

const FIRST_SCHEDULE: Schedule = { warpWidth: 4, computeUnits: 1, seed: 0 };
const LARGEST_SEED = 2 ** 30;

export const firstSchedule = ({ schedule }: KernelExerciseData): Schedule => ({
  ...FIRST_SCHEDULE,
  ...schedule,
});

const mapValues = <A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

/** Nine digits give back any f32 exactly, and halve the length of a link. */
const shortened = (value: number): number =>
  Number.isInteger(value) ? value : Number(value.toPrecision(9));

function inputsFor({ job, contents, variables }: Plan, inputSeed: number): Contents {
  const inputs = { ...contents };
  for (const [index, [name, variable]] of [...variables].entries()) {
    const buffer = Object.hasOwn(job.buffers, name) ? job.buffers[name] : undefined;
    if (buffer?.fill !== 'random' && buffer?.fill !== 'expression') continue;
    // The binding picks the stream, and buffers of different launches may share a binding.
    const drawn = fillBuffer({ ...variable, name, binding: index }, buffer, { ...job, inputSeed });
    // A `__constant__` array may be longer than what the host gives it.
    inputs[name] = contents[name].slice();
    const format = variable.texture?.format;
    bytesOf(inputs[name]).set(bytesOf(format ? roundedTexels(format, drawn) : drawn));
  }
  return inputs;
}

/** Runs the reference on `count` fresh inputs to each case. Throws a message for its author if it is at fault. */
async function freshTrialsOfAll(
  exercise: KernelExerciseData,
  tests: TestCase[],
  count: number,
  draw: Draw,
  signal?: AbortSignal,
): Promise<LiveTrial[][]> {
  const language = homeLanguage(exercise);
  const source = { language, text: exercise.references[language] ?? '' };
  await loadLanguages({ sources: [source] });
  const plans = tests.map((test) => planOf(test, source));
  const runs = plans.flatMap((plan) =>
    Array.from({ length: count }, () => ({
      stages: plan.stages,
      contents: inputsFor(plan, draw.integer(1, LARGEST_SEED)),
      schedule: firstSchedule(exercise),
      workLimit: MOST_REFERENCE_WORK,
    })),
  );
  const trials = (await checkInWorker(runs, signal)).map(({ changed, findings, costs }, index) => {
    const at = Math.floor(index / count);
    const fault = (failure: string): Error =>
      new Error(t('referenceFails', { case: tests[at].name, failure }));
    if (findings.length > 0) throw fault(findings[0].message);
    const inputs = runs[index].contents;
    const expected = [...plans[at].variables].flatMap(([name, { type }]) => {
      if (exercise.scratch?.includes(name) || !Object.hasOwn(changed, name)) return [];
      const { values, scalars } = numbersIn(changed[name], type);
      const numbers = values.map((value, at) => (scalars[at] === 'f32' ? shortened(value) : value));
      if (!numbers.every(Number.isFinite)) throw fault(t('notFinite', { name }));
      return [[name, numbers]];
    });
    return { inputs, expected: Object.fromEntries(expected), spent: spentBy(costs) };
  });
  return tests.map((_, at) => trials.slice(at * count, (at + 1) * count));
}

export async function freshTrials(
  exercise: KernelExerciseData,
  test: TestCase,
  count: number,
  draw: Draw,
  signal?: AbortSignal,
): Promise<LiveTrial[]> {
  return (await freshTrialsOfAll(exercise, [test], count, draw, signal))[0];
}

function stored(data: TypedArray): StoredCells {
  const types = Object.keys(ARRAYS) as StoredCells['type'][];
  const type = types.find((each) => data instanceof ARRAYS[each]);
  const values = type ? Array.from(data as Float32Array) : [];
  // A struct's integers may look like NaN as floats, which JSON would lose.
  const isExact = type && values.every((value) => Number.isFinite(value) && !Object.is(value, -0));
  return isExact
    ? { type, values: values.map(shortened) }
    : { type: 'u8', values: Array.from(bytesOf(data)) };
}

export const storedTrial = (trial: LiveTrial): Trial<StoredCells> => ({
  ...trial,
  inputs: mapValues(trial.inputs, stored),
});

/** No two are the same, if the pool allows it. */
function drawnFrom(pool: Trial<StoredCells>[], count: number, draw: Draw): LiveTrial[] {
  const left: Trial<StoredCells>[] = [];
  return Array.from({ length: count }, () => {
    if (left.length === 0) left.push(...pool);
    const [trial] = left.splice(draw.integer(0, left.length - 1), 1);
    const inputs = mapValues(trial.inputs, ({ type, values }) => new ARRAYS[type](values));
    return { ...trial, inputs };
  });
}

/** `count` trials of each case. */
export async function trialsOf(
  exercise: KernelExerciseData,
  count: number,
  draw: Draw,
  signal?: AbortSignal,
): Promise<LiveTrial[][]> {
  const unpooled = exercise.cases.filter(({ pool }) => !pool);
  const fresh =
    unpooled.length > 0 ? await freshTrialsOfAll(exercise, unpooled, count, draw, signal) : [];
  return exercise.cases.map((test) =>
    test.pool ? drawnFrom(test.pool, count, draw) : fresh[unpooled.indexOf(test)],
  );
}
