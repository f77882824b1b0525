// Checks a whole launch, and then records the part of it that is worth watching.
import { flatten, volume, type Program } from '$lib/compiler';
import { checkLaunch } from './check/check';
import { FATAL, type Finding } from './findings';
import { prepareLaunch } from './launch';
import { t } from './messages';
import { EVENT_BUDGET, record } from './record/record';
import { locate } from './record/witnesses';
import type { CheckSettings, Numbers, Report } from './report';
import type { Trace } from './trace';
import { uncheckedRunner } from './unchecked';

export interface SimulationSettings<T extends ArrayBufferView = Numbers> extends CheckSettings<T> {
  /** Linear indices of work-groups to record, besides those with a finding. By default, the first ones. */
  traceGroups?: readonly number[];
  /** Nobody will watch the trace, so it is left empty unless recording could change the result. */
  unwatched?: boolean;
  /** Events to record; what follows runs unrecorded. */
  eventBudget?: number;
}

export interface Simulation<T extends ArrayBufferView = Numbers> extends Report<T> {
  trace: Trace;
  /** Those of the warnings that only name what the compiler left out, such as host code. They are no fault. */
  passedOver?: string[];
}

/** What a view of a trace needs. Only a launch that was checked has the rest of a report. */
export type Recording<T extends ArrayBufferView = Numbers> = Partial<Simulation<T>> &
  Pick<Simulation<T>, 'trace' | 'buffers' | 'findings' | 'warnings' | 'coverage'>;

/** More than this many would make a trace too long to find one's way in. */
const MOST_FIRST_ITEMS = 4096;

function groupsToRecord(
  program: Program,
  { findings, costs, coverage }: Report<ArrayBufferView>,
  { traceGroups, eventBudget = EVENT_BUDGET }: SimulationSettings<ArrayBufferView>,
): number[] {
  const faulty = new Set(findings.flatMap(({ witnesses }) => witnesses.map(({ group }) => group)));
  if (traceGroups) return [...new Set([...traceGroups, ...faulty])];
  let count = Math.ceil(MOST_FIRST_ITEMS / volume(program.workgroupSize));
  if (faulty.size > 0) {
    // The first groups must leave room for the ones at fault. A step has about one event of its own.
    const { work, globalReads, globalWrites, workgroupReads, workgroupWrites } = costs;
    const events = work + globalReads + globalWrites + workgroupReads + workgroupWrites;
    const fitting = (eventBudget / 2 / events) * Math.max(1, coverage.checked);
    count = Math.min(count, Math.max(0, Math.floor(fitting) - faulty.size));
  }
  const first = Array.from({ length: Math.min(count, coverage.groups) }, (_, group) => group);
  return [...new Set([...first, ...faulty])];
}

/** Checks a launch as `checkProgram` does, and also returns a trace of some of its work-groups. */
export function simulateProgram<T extends ArrayBufferView>(
  program: Program,
  settings: SimulationSettings<T>,
): Simulation<T> {
  const checking = prepareLaunch(program, settings);
  const total = volume(settings.workgroups);
  const stray = settings.traceGroups?.find((n) => !Number.isInteger(n) || n < 0 || n >= total);
  if (stray !== undefined) throw new RangeError(t('badGroupChoice', { value: stray, total }));
  const report = checkLaunch(program, checking, settings);

  const recording = prepareLaunch(program, settings);
  const hasAtomics = flatten(program.body).some(({ op }) => op === 'atomic');
  const result = report.findings.length === 0 && !hasAtomics ? report.buffers : undefined;
  const trace = record(program, recording, {
    groups: settings.unwatched && result ? [] : groupsToRecord(program, report, settings),
    eventBudget: settings.eventBudget ?? EVENT_BUDGET,
    alone: report.coverage.gap === 'stopped',
    result,
    runUnchecked: uncheckedRunner(program, recording),
  });

  // The recording meets some faults for itself, and then knows exactly at which step.
  const met = new Map(recording.faults.findings.byKey);
  const findings = [...checking.faults.findings.byKey].flatMap(([key, finding]): Finding | [] => {
    const again = met.get(key);
    met.delete(key);
    if (!report.findings.includes(finding)) return [];
    if (again?.step === undefined) return locate(trace, finding);
    return key === FATAL ? { ...finding, step: again.step } : again;
  });
  // Where atomics steer a kernel, the recording's order of warps may also lead to a fault of its own.
  findings.push(...met.values());
  const buffers = trace.ending === 'event-budget' && result ? result : recording.buffers;
  return { ...report, trace, findings, buffers };
}
