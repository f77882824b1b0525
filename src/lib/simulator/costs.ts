// The memory traffic of the steps in a trace, for figures that draw one request or count as they
// play. The checker counts the same for a whole launch. See docs/simulator.md for the model.
import { CELL_BYTES, countOnes, volume, type Variable } from '$lib/compiler';
import type { Traffic } from './report';
import {
  arenaBase,
  EVENT,
  eventRange,
  STEP,
  stepCount,
  variableOfEvent,
  type Trace,
} from './trace';

export interface MemoryModel {
  /** Global memory moves aligned runs of this many cells, one per transaction. */
  segmentCells: number;
  /** Cell c of work-group memory is in bank c mod this. A bank serves one cell per pass. */
  banks: number;
}

/** With warps of 32: 128-byte segments and 32 banks. A narrower warp gets a scale model. */
export const modelFor = ({ schedule: { warpWidth } }: Trace): MemoryModel => ({
  segmentCells: warpWidth,
  banks: warpWidth,
});

/** One load, store or atomic of a warp, on global or work-group memory. */
export interface Request {
  variable: Variable;
  writes: boolean;
  /** A cell for each access, repeats included. */
  cells: number[];
  /** Transactions for global memory, passes over the banks for work-group memory. */
  cost: number;
  /** For each access, the transaction or pass that serves it, from 0. */
  turns: number[];
  /** The least that this many different cells could cost. */
  ideal: number;
}

type Unpriced = Pick<Request, 'variable' | 'writes' | 'cells'>;

function priced(trace: Trace, model: MemoryModel, request: Unpriced): Request {
  const isGlobal = request.variable.space === 'storage';
  const base = isGlobal ? 0 : arenaBase(trace.layout, request.variable, 0);
  const segments = new Map<number, number>();
  const perBank = new Array<number>(model.banks).fill(0);
  const turnOf = new Map<number, number>();
  for (const cell of new Set(request.cells)) {
    const segment = Math.floor(cell / model.segmentCells);
    if (!segments.has(segment)) segments.set(segment, segments.size);
    turnOf.set(
      cell,
      isGlobal ? (segments.get(segment) ?? 0) : perBank[(base + cell) % model.banks]++,
    );
  }
  return {
    ...request,
    turns: request.cells.map((cell) => turnOf.get(cell) ?? 0),
    cost: isGlobal ? segments.size : Math.max(...perBank),
    ideal: Math.ceil(turnOf.size / (isGlobal ? model.segmentCells : model.banks)),
  };
}

export function requestsAt(trace: Trace, step: number, model = modelFor(trace)): Request[] {
  const { flags, cell } = trace.events;
  const requests: Unpriced[] = [];
  const [first, end] = eventRange(trace, step);
  for (let event = first; event < end; event++) {
    const variable = variableOfEvent(trace, event);
    if (!variable.name || (variable.space !== 'storage' && variable.space !== 'workgroup'))
      continue;
    const writes = (flags[event] & EVENT.writes) !== 0;
    if (flags[event] & EVENT.opensRequest) requests.push({ variable, writes, cells: [] });
    requests[requests.length - 1].cells.push(cell[event]);
  }
  return requests.map((request) => priced(trace, model, request));
}

/** Totals over the first `steps` steps; by default the whole trace. */
export function costsOf(trace: Trace, steps = stepCount(trace), model = modelFor(trace)): Traffic {
  const costs: Traffic = {
    ...{ globalReads: 0, globalWrites: 0, workgroupReads: 0, workgroupWrites: 0 },
    ...{ globalRequests: 0, transactions: 0, bankConflicts: 0, branches: 0, divergentBranches: 0 },
    ...{ laneUse: 0, floatOperations: 0, operationsPerByte: 0 },
  };
  const { warpWidth } = trace.schedule;
  const size = volume(trace.workgroupSize);
  let [activeLanes, lanes] = [0, 0];
  for (let step = 0; step < steps; step++) {
    if (trace.steps.flags[step] & STEP.tests) costs.branches++;
    if (trace.steps.flags[step] & STEP.diverges) costs.divergentBranches++;
    costs.floatOperations += trace.steps.floatOperations[step];
    activeLanes += countOnes(trace.steps.active[step]);
    lanes += Math.min(warpWidth, size - trace.steps.warp[step] * warpWidth);
    for (const { variable, writes, cells, cost, ideal } of requestsAt(trace, step, model)) {
      if (variable.space === 'workgroup') {
        costs[writes ? 'workgroupWrites' : 'workgroupReads'] += cells.length;
        costs.bankConflicts += cost - ideal;
      } else {
        costs[writes ? 'globalWrites' : 'globalReads'] += cells.length;
        costs.globalRequests++;
        costs.transactions += cost;
      }
    }
  }
  const bytes = (costs.globalReads + costs.globalWrites) * CELL_BYTES;
  costs.laneUse = lanes && activeLanes / lanes;
  costs.operationsPerByte = bytes && costs.floatOperations / bytes;
  return costs;
}
