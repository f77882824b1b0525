// What one warp's access costs in global or work-group memory. At a warp of 32, sectors and bank
// conflicts are as NVIDIA's Nsight Compute defines them. docs/simulator.md states each model.
import { CELL_BYTES, partsOf, SCALAR_BYTES } from '$lib/compiler';
import { SECTOR_BYTES } from '../memory-sizes';
import type { Warp } from '../lockstep/warp';
import type { Measure } from '../report';
import type { Access } from './access-kinds';
import type { Line, Tally } from './tally';
import { zeros } from './zeros';

/** From an access's address to each run of `unit` bytes that it covers. */
export function offsetsOf(access: Access, unit: number): number[] {
  const offsets: number[] = [];
  for (const { offset, scalar } of partsOf(access))
    for (let byte = 0; byte < SCALAR_BYTES[scalar]; byte += unit) offsets.push(offset + byte);
  return offsets;
}

/** Finds the distinct numbers in one request after another, with nothing to clear in between. */
export class Distinct {
  private readonly seenIn: Int32Array;
  private request = 0;

  constructor(bound: number) {
    this.seenIn = zeros(bound + 1);
  }

  begin(): void {
    this.request++;
  }

  isNew(number: number): boolean {
    if (this.seenIn[number] === this.request) return false;
    this.seenIn[number] = this.request;
    return true;
  }
}

/** What the meters of one variable share. */
export class Scratch {
  readonly cells: Distinct;
  readonly sectors: Distinct;
  readonly segments: Distinct;
  /** For each sector: how many the cache had missed, this one included, when it last fetched it. */
  readonly fetchedAt: Int32Array;

  constructor(bytes: number, warpWidth: number) {
    const cells = Math.ceil(bytes / CELL_BYTES);
    this.cells = new Distinct(cells);
    this.sectors = new Distinct(Math.ceil(bytes / SECTOR_BYTES));
    this.segments = new Distinct(Math.ceil(cells / warpWidth));
    this.fetchedAt = zeros(Math.ceil(bytes / SECTOR_BYTES));
  }
}

export interface Model {
  /** There are as many banks, and as many cells in a segment. */
  warpWidth: number;
  cacheSectors: number;
}

export class Meter {
  private readonly line: Line;
  private readonly offsets: number[];
  /** What one lane moves. */
  private readonly bytes: number;
  private readonly writes: boolean;
  private readonly depths = zeros(32);

  constructor(
    private readonly access: Access,
    private readonly scratch: Scratch,
    private readonly model: Model,
    private readonly tally: Tally,
  ) {
    this.line = tally.lineAt(access.at);
    this.offsets = offsetsOf(access, CELL_BYTES);
    this.bytes = partsOf(access).reduce((sum, { scalar }) => sum + SCALAR_BYTES[scalar], 0);
    this.writes = access.op === 'store' || (access.op === 'atomic' && access.operation !== 'load');
  }

  measure(warp: Warp, addresses: Int32Array): void {
    const { op, place } = this.access;
    if (place.variable.space === 'storage') this.measureGlobal(warp, addresses);
    else this.measureBanks(warp, addresses);
    if (op === 'atomic' && this.writes) this.measureCollisions(warp, addresses);
  }

  private measureGlobal(warp: Warp, addresses: Int32Array): void {
    const { offsets, scratch, line } = this;
    const { warpWidth, cacheSectors } = this.model;
    const { totals } = this.tally;
    const { lanes, laneCount } = warp;
    scratch.cells.begin();
    scratch.sectors.begin();
    scratch.segments.begin();
    let cells = 0;
    let sectors = 0;
    for (let i = 0; i < laneCount; i++)
      for (let part = 0; part < offsets.length; part++) {
        const cell = (addresses[lanes[i]] + offsets[part]) >>> 2;
        if (!scratch.cells.isNew(cell)) continue;
        cells++;
        if (scratch.segments.isNew((cell / warpWidth) | 0)) totals.transactions++;
        const sector = cell >>> 3;
        if (!scratch.sectors.isNew(sector)) continue;
        sectors++;
        // The cache holds the sectors fetched most recently, so a count of misses tells its contents.
        const fetched = scratch.fetchedAt[sector];
        if (fetched === 0 || totals.missedSectors - fetched >= cacheSectors)
          scratch.fetchedAt[sector] = ++totals.missedSectors;
      }
    totals.globalRequests++;
    totals.globalBytes += laneCount * this.bytes;
    if (this.writes) totals.globalWrites += laneCount * offsets.length;
    else totals.globalReads += laneCount * offsets.length;

    // Nsight Compute counts the sectors of atomics apart from those of loads and stores.
    if (this.access.op === 'atomic') return;
    if (this.writes) line.costs.storeSectors += sectors;
    else line.costs.loadSectors += sectors;
    line.costs.leastSectors += Math.ceil((cells * CELL_BYTES) / SECTOR_BYTES);
    this.offer('sectors', sectors, warp, addresses);
  }

  /**
   * A warp's 8-byte accesses are served in halves, and its 16-byte accesses in quarters, so lanes in
   * different parts never conflict. Parts are twice as large if the lanes ask for things in pairs.
   */
  private lanesServedTogether({ mask }: Warp, addresses: Int32Array): number {
    const { warpWidth } = this.model;
    if (this.bytes <= CELL_BYTES) return warpWidth;
    const paired = (gap: number): boolean =>
      addresses.every(
        (address, lane) =>
          !((mask >>> lane) & (mask >>> (lane ^ gap)) & 1) || address === addresses[lane ^ gap],
      );
    const parts = (this.bytes <= 2 * CELL_BYTES ? 2 : 4) / (paired(1) || paired(2) ? 2 : 1);
    return Math.ceil(warpWidth / parts);
  }

  private measureBanks(warp: Warp, addresses: Int32Array): void {
    const { offsets, depths, line } = this;
    const { cells } = this.scratch;
    const { totals } = this.tally;
    const banks = this.model.warpWidth;
    const { mask, size, laneCount } = warp;
    const together = this.lanesServedTogether(warp, addresses);
    let conflicts = 0;
    for (let first = 0; first < size; first += together) {
      let distinct = 0;
      let passes = 0;
      cells.begin();
      for (let bank = 0; bank < banks; bank++) depths[bank] = 0;
      for (let lane = first; lane < first + together && lane < size; lane++) {
        if (!((mask >>> lane) & 1)) continue;
        for (let part = 0; part < offsets.length; part++) {
          const cell = (addresses[lane] + offsets[part]) >>> 2;
          if (!cells.isNew(cell)) continue;
          distinct++;
          passes = Math.max(passes, ++depths[banks === 32 ? cell & 31 : cell % banks]);
        }
      }
      conflicts += passes - Math.ceil(distinct / banks);
    }
    if (this.writes) totals.workgroupWrites += laneCount * offsets.length;
    else totals.workgroupReads += laneCount * offsets.length;
    totals.bankConflicts += conflicts;

    if (this.access.op === 'atomic') return;
    if (this.writes) line.costs.storeConflicts += conflicts;
    else line.costs.loadConflicts += conflicts;
    this.offer('conflicts', conflicts, warp, addresses);
  }

  private measureCollisions(warp: Warp, addresses: Int32Array): void {
    const { cells } = this.scratch;
    let collisions = 0;
    cells.begin();
    for (let i = 0; i < warp.laneCount; i++)
      if (!cells.isNew(addresses[warp.lanes[i]] >>> 2)) collisions++;
    this.line.costs.atomicCollisions += collisions;
    this.offer('collisions', collisions, warp, addresses);
  }

  private offer(measure: Measure, cost: number, warp: Warp, addresses: Int32Array): void {
    if (cost <= (this.line.samples[measure]?.cost ?? -1)) return;
    const { at, place } = this.access;
    const access = { variable: place.variable.id, bytes: this.bytes, writes: this.writes };
    this.tally.keepSample(
      this.line,
      { measure, at, cost, access },
      warp,
      (lane) => addresses[lane],
    );
  }
}
