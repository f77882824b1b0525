// Runs a launch again, and records some of its work-groups. The others run between them, in order.
import { volume, type Program, type Variable } from '$lib/compiler';
import type { Launch } from '../launch';
import { bytesOf, cellsOf } from '../scalars';
import { orderGroups } from '../schedule';
import type { Interlude, Trace } from '../trace';
import type { RangeRunner } from '../unchecked';
import { Assembly } from './assemble';
import { Machine } from './machine';
import { Recorder } from './recorder';
import { memoryOver, type LaunchState } from './warp';

export const EVENT_BUDGET = 4_000_000;

export interface RecordingPlan {
  /** Linear indices. If they are all of the launch's groups, they start in this order. */
  groups: number[];
  eventBudget: number;
  /** Leaves the other groups out, as when a finding ended the launch. */
  alone: boolean;
  /** The buffers at the end, if no order of the groups can change them. It saves running the rest. */
  result?: ArrayBufferView[];
  /** Runs the groups that are not recorded. */
  runUnchecked: RangeRunner;
}

/** The variables that the kernel uses, and the buffers that it was given but leaves alone. */
function variablesToDraw({ used, variables }: Program, buffers: ArrayBufferView[]): Variable[] {
  const taken = new Set([...used].map(({ binding }) => binding));
  const spare = variables.filter(
    ({ binding }) => binding !== undefined && !taken.has(binding) && buffers[binding]?.byteLength,
  );
  return [...used, ...spare].filter(({ name }) => name);
}

function changesBetween(
  before: Uint32Array,
  after: Uint32Array,
): Omit<Interlude['changes'][0], 'binding'> {
  const changed = new Uint32Array(after.length);
  let count = 0;
  for (let cell = 0; cell < after.length; cell++)
    if (after[cell] !== before[cell]) changed[count++] = cell;
  const cells = changed.slice(0, count);
  return {
    cells,
    before: cells.map((cell) => before[cell]),
    value: cells.map((cell) => after[cell]),
  };
}

/** Splits a launch into stretches of groups, `end` excluded. Those to record come with their order. */
function stretchesOf(
  groups: number[],
  { workgroups, schedule }: Launch,
): { start: number; end: number; order?: number[] }[] {
  const total = volume(workgroups);
  if (groups.length === total)
    return [{ start: 0, end: total, order: orderGroups(groups, schedule) }];
  const recorded: number[][] = [];
  for (const group of groups.toSorted((a, b) => a - b))
    if (recorded.at(-1)?.at(-1) === group - 1) recorded[recorded.length - 1].push(group);
    else recorded.push([group]);
  let next = 0;
  const stretches = recorded.flatMap((run) => {
    const gap = { start: next, end: run[0] };
    next = run[0] + run.length;
    return [gap, { start: run[0], end: next, order: orderGroups(run, schedule) }];
  });
  const favoured = stretches.findIndex(
    (each) => 'order' in each && each.order[0] === schedule.favour?.group,
  );
  if (favoured > 0) stretches.unshift(...stretches.splice(favoured, 1));
  return [...stretches, { start: next, end: total }].filter(({ start, end }) => start < end);
}

export function record(program: Program, launch: Launch, plan: RecordingPlan): Trace {
  const { workgroups, schedule, buffers, faults } = launch;
  const recorder = new Recorder(plan.eventBudget);
  const memories = launch.memories.map(memoryOver);
  const state: LaunchState = { workgroups, schedule, memories, recorder, faults };
  const assembly = new Assembly(program, schedule.warpWidth);
  const machine = new Machine(
    program,
    assembly,
    state,
    Math.min(launch.stepLimit, launch.workLimit),
  );
  const { runUnchecked } = plan;

  const shown = variablesToDraw(program, buffers);
  const initial: Trace['initial'] = [];
  for (const { binding } of shown)
    if (binding !== undefined) initial[binding] = cellsOf(buffers[binding]);
  const written = [...program.used].filter(
    ({ space, writable }) => space === 'storage' && writable,
  );

  const interludes: Interlude[] = [];
  function addInterlude(groups: number, run: () => void): void {
    if (!recorder.recording) return run();
    const before = written.map(({ binding = 0 }) => cellsOf(buffers[binding]));
    run();
    const changes = written.map(({ id, binding = 0 }, nth) => {
      const change = changesBetween(before[nth], cellsOf(buffers[binding]));
      for (const cell of change.cells) memories[id].origins[cell] = 0;
      return { binding, ...change };
    });
    interludes.push({ after: recorder.steps.count, groups, changes });
  }

  const stretches = stretchesOf(plan.groups, launch);
  for (const stretch of stretches) {
    const { start, end, order } = stretch;
    const { result } = plan;
    if (faults.stopped || (plan.alone && !order)) continue;
    if (order) {
      let started = 0;
      machine.run(() => (recorder.recording ? order[started++] : undefined));
      if (!plan.alone && !result)
        for (const group of order.slice(started)) runUnchecked(group, group + 1);
    } else if (result && (stretch === stretches.at(-1) || !recorder.recording)) {
      addInterlude(end - start, () =>
        result.forEach((buffer, nth) => bytesOf(buffers[nth]).set(bytesOf(buffer))),
      );
    } else addInterlude(end - start, () => runUnchecked(start, end));
  }

  return {
    ...{ source: program.source, rules: program.rules, sites: program.sites },
    ...{ workgroupSize: program.workgroupSize, workgroups, schedule, variables: program.variables },
    used: shown.map(({ id }) => id),
    accesses: assembly.accesses,
    layout: assembly.layout,
    groups: machine.groups,
    steps: recorder.steps.resized(),
    events: recorder.events.resized(),
    joins: recorder.joins.resized(),
    prints: recorder.prints,
    interludes,
    initial,
    ending:
      faults.stopped || plan.alone ? 'stopped' : recorder.recording ? 'finished' : 'event-budget',
  };
}
