// The costs by which an answer is judged.
import type { Costs } from '$lib/simulator';
import { MEASURES, type Spent } from './format';

export type StageCosts = Spent & Pick<Costs, 'busiest'>;

const JUDGED = [...MEASURES, 'work', 'span'] as const;

/** Launches follow one another, so their spans add up as their other costs do. */
export function spentBy(costs: Spent[]): Spent {
  const totals = {} as Spent;
  for (const measure of JUDGED)
    totals[measure] = costs.reduce((sum, each) => sum + each[measure], 0);
  return totals;
}

export const busiestOf = (costs: StageCosts[]): Costs['busiest'] =>
  costs.map(({ busiest }) => busiest).reduce((most, each) => (each.work > most.work ? each : most));
