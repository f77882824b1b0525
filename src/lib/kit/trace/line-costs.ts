// The costs that are shown beside each line of a kernel.
import type { LineCosts, Measure, Report, Sample } from '$lib/simulator';
import { t } from './messages';

export interface LineCost {
  line: number;
  measure: Measure;
  count: number;
  /** The line pays for something that a better kernel might not. */
  wasteful: boolean;
  /** The warp that paid most. */
  sample: Sample;
}

/** Sectors are wasted once a line touches this many times more than its bytes would fill. */
const WASTE = 2;

function countOf(costs: LineCosts, measure: Measure): number {
  if (measure === 'sectors') return costs.loadSectors + costs.storeSectors;
  if (measure === 'conflicts') return costs.loadConflicts + costs.storeConflicts;
  return measure === 'collisions' ? costs.atomicCollisions : costs.divergentBranches;
}

export const MEASURES: Measure[] = ['sectors', 'conflicts', 'divergence', 'collisions'];

export function lineCostsOf({ costs, samples = [] }: Partial<Report<ArrayBufferView>>): LineCost[] {
  const byPlace = new Map(samples.map((sample) => [`${sample.at.line} ${sample.measure}`, sample]));
  return (costs?.lines ?? []).flatMap((own) =>
    MEASURES.flatMap((measure) => {
      const sample = byPlace.get(`${own.line} ${measure}`);
      if (!sample) return [];
      const count = countOf(own, measure);
      // Most guards split one warp, and that is no waste to speak of.
      const wasteful =
        measure === 'sectors'
          ? count >= WASTE * own.leastSectors
          : measure === 'divergence'
            ? count > 1 && WASTE * count > own.branches
            : count > 0;
      return { line: own.line, measure, count, wasteful, sample };
    }),
  );
}

export const costText = ({ measure, count }: LineCost): string => t(`${measure}Count`, { count });
