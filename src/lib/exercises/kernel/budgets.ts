// Whether a right result was also reached in the right way. Work and span are judged against the
// reference's on the same case, so an exercise need not state them.
import { volume } from '$lib/compiler';
import type { Costs } from '$lib/simulator';
import type { Stage } from './check-runs';
import { MEASURES, type Spent, type TestCase } from './format';
import { t } from './messages';

/** By default an answer may take this many times the reference's steps, */
export const TIMES_THE_STEPS = 2;
/** and this many more in each work-item, which leaves room for naming every value with a `let`. */
const SPARE_STEPS = 12;
/** This many busy in each group is always enough, so one work-item may finish off a group's result. */
const ENOUGH_IN_A_GROUP = 2.5;

export interface Excess {
  measure: keyof Spent;
  explanation: string;
}

/** The size of a case's launches. */
export interface Extent {
  turns: number;
  /** On average in a turn. */
  groups: number;
  /** In all the turns together. */
  items: number;
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

export function extentOf(stages: Stage[]): Extent {
  const groups = stages.map(({ settings }) => volume(settings.workgroups));
  const items = stages.map(({ program }, turn) => groups[turn] * volume(program.workgroupSize));
  return { turns: stages.length, groups: sum(groups) / stages.length, items: sum(items) };
}

/**
 * Work divided by span is how many work-items are busy on average. A wordy answer raises both alike,
 * but one that leaves the work to a few work-items lowers it, however tersely it is written.
 */
const parallelism = ({ work, span }: Spent): number => work / Math.max(1, span);
const toTenths = (value: number): number => Math.round(10 * value) / 10;

export const stepLimits = (
  reference: Spent,
  { items, turns }: Extent,
  times = TIMES_THE_STEPS,
): Record<'work' | 'span', number> => ({
  work: Math.floor(times * reference.work + SPARE_STEPS * items),
  span: Math.floor(times * reference.span + SPARE_STEPS * turns),
});

/** Says how the answer is too serial or does too much, if it does. */
export function overWorkOrSpan(
  used: Spent,
  { item, group, work }: Costs['busiest'],
  reference: Spent,
  extent: Extent,
  times = TIMES_THE_STEPS,
): Excess | undefined {
  const enough = Math.min(parallelism(reference) / times, ENOUGH_IN_A_GROUP * extent.groups);
  if (parallelism(used) < enough) {
    const percent = Math.round((100 * work) / used.work);
    const busy = { used: toTenths(parallelism(used)), wanted: toTenths(parallelism(reference)) };
    const key = percent >= 50 ? 'oneDoesAll' : 'fewBusy';
    return { measure: 'span', explanation: t(key, { item, group, percent, ...busy }) };
  }
  const limits = stepLimits(reference, extent, times);
  const measure = (['work', 'span'] as const).find((each) => used[each] > limits[each]);
  if (!measure) return undefined;
  const values = { used: used[measure], limit: limits[measure], solution: reference[measure] };
  return { measure, explanation: t(measure, values) };
}

/** Tracing a run takes longer than checking it, so a larger one is judged on work and span alone. */
const MOST_TRACED_WORK = 200_000;

/**
 * Says that too few work-items had any part in the results, if so. The two functions each trace a run
 * and count those that had, and are called only if need be.
 */
export async function overPadding(
  used: Spent,
  { groups, turns }: Extent,
  count: Record<'answer' | 'reference', () => Promise<number>>,
  times = TIMES_THE_STEPS,
): Promise<Excess | undefined> {
  if (used.work > MOST_TRACED_WORK) return undefined;
  const contributors = await count.answer();
  if (!(contributors < ENOUGH_IN_A_GROUP * groups * turns)) return undefined;
  const wanted = await count.reference();
  if (!(contributors < wanted / times)) return undefined;
  return { measure: 'span', explanation: t('fewContribute', { used: contributors, wanted }) };
}

/** A cost may depend on the input, so an answer may always use what the reference did on the same one. */
export function overStatedBudget(
  used: Spent,
  { budget = {} }: TestCase,
  reference: Spent,
): Excess | undefined {
  for (const measure of MEASURES) {
    const limit = Math.max(budget[measure] ?? Infinity, reference[measure]);
    if (used[measure] > limit)
      return { measure, explanation: t(measure, { used: used[measure], limit }) };
  }
}
