// Counts what a launch costs, line by line, and keeps the warp that paid most at each.
import type { Position } from '$lib/compiler';
import { spanOf } from '../findings';
import { itemsOf, type Warp } from '../lockstep/warp';
import type { Costs, Counts, LineCosts, Measure, Sample } from '../report';
import { zeros } from './zeros';

const noCounts = (): Counts => ({
  loadSectors: 0,
  storeSectors: 0,
  loadConflicts: 0,
  storeConflicts: 0,
  atomicCollisions: 0,
  branches: 0,
  divergentBranches: 0,
  work: 0,
  span: 0,
});

const COUNTED = Object.keys(noCounts()) as (keyof Counts)[];

export interface Line {
  costs: LineCosts;
  samples: Partial<Record<Measure, Sample>>;
  /** Steps on this line since the group's latest barrier, as each work-item's less the one's before. */
  steps: Int32Array;
  isListed: boolean;
}

export class Tally {
  /** The linear index of the group under way. */
  group = 0;
  work = 0;
  /** Lanes that took part in steps, and lanes that could have. */
  activeLanes = 0;
  lanes = 0;
  readonly totals = {
    ...{ globalReads: 0, globalWrites: 0, workgroupReads: 0, workgroupWrites: 0 },
    ...{ globalRequests: 0, globalBytes: 0, transactions: 0, bankConflicts: 0 },
    ...{ floatOperations: 0, missedSectors: 0 },
  };
  private readonly lines = new Map<number, Line>();
  private busiest = { item: 0, group: 0, work: 0 };
  private span = 0;
  /** For the group under way: each line's share of its longest chain, up to its latest barrier. */
  private chain = new Map<Line, number>();
  private longestChain = new Map<Line, number>();
  private linesSinceBarrier: Line[] = [];
  /** By work-item: the length of the longest chain that ends at its latest step. */
  private readonly clocks: Float64Array;
  /** By work-item: how much of that was spent waiting for others. */
  private readonly waits: Float64Array;
  /** Steps not yet added to the clocks, as differences like a line's. */
  private readonly pending: Int32Array;
  private isPending = false;

  constructor(private readonly groupSize: number) {
    this.clocks = new Float64Array(groupSize);
    this.waits = new Float64Array(groupSize);
    this.pending = zeros(groupSize + 1);
  }

  lineAt({ line }: Position): Line {
    let found = this.lines.get(line);
    if (found) return found;
    const costs = Object.assign({ line }, noCounts(), { leastSectors: 0 });
    found = { costs, samples: {}, steps: zeros(this.groupSize + 1), isListed: false };
    this.lines.set(line, found);
    return found;
  }

  addSteps({ mask, laneCount, firstItem }: Warp, line: Line, count: number): void {
    const { pending } = this;
    const { steps } = line;
    // Each edge is where a run of active lanes starts or ends, and most masks have one run.
    for (
      let edges = mask ^ (mask << 1), change = count;
      edges !== 0;
      edges &= edges - 1, change = -change
    ) {
      const item = firstItem + 31 - Math.clz32(edges & -edges);
      pending[item] += change;
      steps[item] += change;
    }
    if (mask < 0) {
      pending[firstItem + 32] -= count;
      steps[firstItem + 32] -= count;
    }
    this.isPending = true;
    this.work += count * laneCount;
    line.costs.work += count * laneCount;
    if (!line.isListed) this.linesSinceBarrier.push(line);
    line.isListed = true;
  }

  /** Makes this warp the line's sample, in place of one that paid less. */
  keepSample(
    line: Line,
    { measure, at, cost, access }: Pick<Sample, 'measure' | 'at' | 'cost' | 'access'>,
    { firstItem, mask }: Warp,
    valueOf: (lane: number) => number,
  ): void {
    const items = itemsOf(firstItem, mask);
    const values = items.map((item) => valueOf(item - firstItem));
    line.samples[measure] = {
      measure,
      at: spanOf(at),
      group: this.group,
      items,
      values,
      cost,
      access,
    };
  }

  startGroup(group: number): void {
    this.group = group;
    this.clocks.fill(0);
    this.waits.fill(0);
    this.chain.clear();
  }

  private updateClocks(): void {
    if (!this.isPending) return;
    const { clocks, pending } = this;
    for (let item = 0, steps = 0; item < clocks.length; item++)
      clocks[item] += steps += pending[item];
    pending.fill(0);
    this.isPending = false;
  }

  /** None of `items` can go on until the slowest has arrived. */
  passLanes(items: number[]): void {
    this.updateClocks();
    const latest = Math.max(...items.map((item) => this.clocks[item]));
    for (const item of items) this.waitUntil(item, latest);
  }

  passGroup(): void {
    this.updateClocks();
    const { clocks, waits, chain } = this;
    let slowest = 0;
    for (let item = 1; item < clocks.length; item++)
      if (clocks[item] > clocks[slowest]) slowest = item;
    const latest = clocks[slowest];
    for (let item = 0; item < clocks.length; item++) waits[item] += latest - clocks[item];
    clocks.fill(latest);
    for (const line of this.linesSinceBarrier) {
      let steps = 0;
      for (let item = 0; item <= slowest; item++) steps += line.steps[item];
      chain.set(line, steps + (chain.get(line) ?? 0));
      line.steps.fill(0);
      line.isListed = false;
    }
    this.linesSinceBarrier = [];
  }

  private waitUntil(item: number, time: number): void {
    this.waits[item] += time - this.clocks[item];
    this.clocks[item] = time;
  }

  /** Groups do not wait for one another, so the launch's span is that of its slowest group. */
  endGroup(): void {
    this.passGroup();
    const { clocks, waits, group } = this;
    for (let item = 0; item < clocks.length; item++) {
      const work = clocks[item] - waits[item];
      if (work > this.busiest.work) this.busiest = { item, group, work };
    }
    if (clocks[0] <= this.span) return;
    this.span = clocks[0];
    [this.longestChain, this.chain] = [this.chain, this.longestChain];
  }

  costs(): Costs {
    const lines: LineCosts[] = [];
    const counts = noCounts();
    for (const line of this.lines.values()) {
      const { costs } = line;
      costs.span = this.longestChain.get(line) ?? 0;
      if (costs.work === 0 && !COUNTED.some((name) => costs[name])) continue;
      lines.push(costs);
      for (const name of COUNTED) counts[name] += costs[name];
    }
    lines.sort((a, b) => a.line - b.line);
    const { globalBytes, ...totals } = this.totals;
    return {
      ...counts,
      ...totals,
      span: this.span,
      laneUse: this.lanes && this.activeLanes / this.lanes,
      operationsPerByte: globalBytes && totals.floatOperations / globalBytes,
      busiest: this.busiest,
      lines,
    };
  }

  samples(): Sample[] {
    return [...this.lines.values()].flatMap(({ samples }) => Object.values(samples));
  }
}
