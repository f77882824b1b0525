// Runs one kernel on every trial of an exercise, and finds the first thing that is wrong with it.
import { CompileError } from '$lib/compiler';
import { jobUpTo, type Source } from '$lib/job';
import type { Schedule } from '$lib/simulator';
import { errorText } from '$lib/text/error-text';
import { wordedIn } from '$lib/text/kernel-language';
import { checkInWorker } from './background';
import { extentOf, stepLimits } from './budgets';
import { overPadding, overStatedBudget, overWorkOrSpan, type Excess } from './budgets';
import type { Run } from './check-runs';
import { hasReference, homeLanguage } from './format';
import type { CostsCompared, Counterexample, KernelExerciseData, Measure, Spent } from './format';
import { interfaceChange } from './interface';
import { MOST_ANSWER_WORK, MOST_REFERENCE_WORK } from './limits';
import { t } from './messages';
import { describeMismatch, firstMismatch } from './mismatch';
import { planOf, type Plan } from './plan';
import { busiestOf, spentBy } from './spent';
import { firstSchedule, type LiveTrial } from './trials';

/** A run is stopped after this many times the reference's work, and never before the least below. */
const TIMES_THE_WORK = 20;
const LEAST_WORK_LIMIT = 100_000;

/** The seeds change the order of groups and of lanes, on which a right answer cannot depend. */
const OTHER_SCHEDULES: Schedule[] = [
  { warpWidth: 32, computeUnits: 2, seed: 1 },
  { warpWidth: 1, computeUnits: 4, seed: 2, interrupts: true },
];
/** Each trial of a case runs under a schedule of its own. */
export const TRIALS_A_CASE = 1 + OTHER_SCHEDULES.length;

export interface Examined {
  /** What is wrong or costs too much. A kernel that passes has none. */
  failure?: string;
  counterexample?: Counterexample;
  /** What each case cost, if every result was right. */
  spent?: Spent[];
  /** The cost that was too high, and the position of the case in which it was. */
  excess?: { measure: keyof Spent; at: number };
  /** For a kernel that passes. */
  compared?: CostsCompared;
}

/** The reference in one language, on an input to the largest case. */
function referenceRun(
  exercise: KernelExerciseData,
  language: Source['language'],
  { inputs }: LiveTrial,
): Run {
  const source = { language, text: exercise.references[language] ?? '' };
  const { stages, contents } = planOf(exercise.cases[exercise.cases.length - 1], source);
  const schedule = firstSchedule(exercise);
  return { stages, contents: { ...contents, ...inputs }, schedule, workLimit: MOST_REFERENCE_WORK };
}

async function contributorsTo(run: Run, signal?: AbortSignal): Promise<number> {
  const [{ contributors }] = await checkInWorker([{ ...run, traced: true }], signal);
  return contributors;
}

/** Languages take different steps to say the same, so a reference in the answer's own is the fairer measure. */
async function baseline(
  exercise: KernelExerciseData,
  { language }: Source,
  trial: LiveTrial,
  signal?: AbortSignal,
): Promise<Spent> {
  const text = exercise.references[language];
  if (text === undefined || language === homeLanguage(exercise)) return trial.spent;
  const [{ costs }] = await checkInWorker([referenceRun(exercise, language, trial)], signal);
  return spentBy(costs);
}

/** A subgroup is a warp, and results may depend on its size, so a kernel that uses them keeps one width. */
function suited(schedule: Schedule, stages: Plan['stages']): Schedule {
  const sizes = stages.flatMap(({ program }) => program.subgroupSize ?? []);
  return { ...schedule, warpWidth: sizes[0] ?? schedule.warpWidth };
}

/** The turn that could last have written to a buffer, or else the last of all. */
function lastWriter({ stages }: Plan, buffer?: string): number {
  const writes = stages.findLastIndex(({ program, names }) =>
    [...program.used].some(
      ({ writable, binding = -1 }) => writable && names.get(binding) === buffer,
    ),
  );
  return writes < 0 || stages.some(({ swap }) => swap) ? stages.length - 1 : writes;
}

/** `trials` has those of each case. The answer's front end must have been loaded. */
export async function examine(
  exercise: KernelExerciseData,
  answer: Source,
  trials: LiveTrial[][],
  signal?: AbortSignal,
): Promise<Examined> {
  const { cases } = exercise;
  let plans: Plan[];
  try {
    const change = interfaceChange(exercise, answer);
    if (change) return { failure: change };
    plans = cases.map((test) => planOf(test, answer));
  } catch (error) {
    return { failure: errorText(error) };
  }

  // Work and span mean little on a few cells, so they are judged on the largest case.
  const largest = cases.length - 1;
  const reference = await baseline(exercise, answer, trials[largest][0], signal);
  const least = exercise.workLimit ?? LEAST_WORK_LIMIT;
  const workLimit = Math.min(MOST_ANSWER_WORK, Math.max(least, TIMES_THE_WORK * reference.work));
  const schedules = [firstSchedule(exercise), ...OTHER_SCHEDULES];
  const runs = plans.flatMap(({ stages, contents }, at) =>
    trials[at].map(({ inputs }, index): Run => ({
      ...{ stages, workLimit, schedule: suited(schedules[index], stages) },
      contents: { ...contents, ...inputs },
    })),
  );
  const reports = await checkInWorker(runs, signal);

  function fail(index: number, failure: string, cause: Partial<Counterexample> = {}): Examined {
    const at = Math.floor(index / TRIALS_A_CASE);
    const [test, plan, { contents, schedule }] = [cases[at], plans[at], runs[index]];
    const { findings, costs } = reports[index];
    const given = Object.entries(plan.job.buffers).map(
      ([name, buffer]) =>
        [
          name,
          Object.hasOwn(contents, name) ? { ...buffer, data: contents[name] } : buffer,
        ] as const,
    );
    const turn = findings.length > 0 ? costs.length - 1 : lastWriter(plan, cause.mismatch?.buffer);
    const job = jobUpTo({ ...plan.job, buffers: Object.fromEntries(given), schedule }, turn);
    const inputs = given.map(([name]) => (contents[name] ?? []) as unknown as ArrayLike<number>);
    const limits = { workLimit, stepLimit: workLimit / 2 };
    return {
      failure: t('inCase', { case: test.name, failure }),
      counterexample: { job, limits, case: test, inputs, findings, ...cause },
    };
  }

  for (const [index, { changed, findings }] of reports.entries()) {
    const contents = { ...runs[index].contents, ...changed };
    const at = Math.floor(index / TRIALS_A_CASE);
    const trial = trials[at][index % TRIALS_A_CASE];
    // What a run that was cut short left in its buffers says nothing.
    const isWhole = reports[index].costs.length === plans[at].stages.length;
    const mismatch = isWhole ? firstMismatch(exercise, plans[at], trial, contents) : undefined;
    if (findings.length > 0) return fail(index, findings[0].message, { mismatch });
    if (mismatch) return fail(index, describeMismatch(mismatch), { mismatch });
  }
  const refusal = plans[0].stages.find(({ program }) => program.refusal)?.program.refusal;
  if (refusal) return { failure: new CompileError(refusal).message };

  const costs = cases.map((_, at) => reports[at * TRIALS_A_CASE].costs);
  const spent = costs.map(spentBy);
  const [busiest, extent] = [busiestOf(costs[largest]), extentOf(plans[largest].stages)];
  const { timesTheSteps } = exercise;
  function unshared({ measure, explanation }: Excess): Examined {
    const failed = fail(largest * TRIALS_A_CASE, wordedIn(answer.language, explanation));
    return { ...failed, spent, excess: { measure, at: largest } };
  }
  const steps = overWorkOrSpan(spent[largest], busiest, reference, extent, timesTheSteps);
  if (steps) return unshared(steps);
  for (const [at, test] of cases.entries()) {
    const stated = overStatedBudget(spent[at], test, trials[at][0].spent);
    if (!stated) continue;
    const { measure, explanation } = stated;
    const failed = fail(at * TRIALS_A_CASE, explanation, { overBudget: measure as Measure });
    return { ...failed, spent, excess: { measure, at } };
  }
  const count = {
    answer: () => contributorsTo(runs[largest * TRIALS_A_CASE], signal),
    reference: () =>
      contributorsTo(referenceRun(exercise, homeLanguage(exercise), trials[largest][0]), signal),
  };
  const padding =
    hasReference(exercise) && (await overPadding(spent[largest], extent, count, timesTheSteps));
  if (padding) return unshared(padding);

  const { name: size, budget } = cases[largest];
  const limits = { ...budget, ...stepLimits(reference, extent, timesTheSteps) };
  return { spent, compared: { size, answer: spent[largest], reference, limits } };
}
