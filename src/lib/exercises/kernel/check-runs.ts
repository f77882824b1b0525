// The part of grading that takes time, and so runs in a worker.
import type { Program } from '$lib/compiler';
import type { Contents, Launch, TypedArray } from '$lib/job';
import type { CheckSettings, Finding } from '$lib/simulator';
import { checkProgram, simulateProgram } from '$lib/simulator/run';
import { countContributors } from './contributors';
import { sameBytes } from './numbers';
import { spentBy, type StageCosts } from './spent';

/** One turn of a launch, compiled. */
export interface Stage {
  program: Program;
  settings: Omit<CheckSettings, 'buffers'>;
  /** The names of the job's buffers, by binding. */
  names: Map<number, string>;
  swap?: Launch['swap'];
}

export interface Run {
  stages: Stage[];
  contents: Contents;
  schedule: CheckSettings['schedule'];
  /** For all the stages together. */
  workLimit: number;
  /** Records the run too, which is slower, so as to count its `contributors`. */
  traced?: boolean;
}

export interface RunReport {
  /** The buffers that the run changed. */
  changed: Contents;
  /** Those of the last stage that ran, since a finding ends the run. */
  findings: Finding[];
  /** For each stage that ran. */
  costs: StageCosts[];
  /** In a traced run: the work-items whose work can have reached the results, over all stages. */
  contributors: number;
}

function checkRun({ stages, schedule, workLimit, traced, ...run }: Run): RunReport {
  const report: RunReport = { changed: {}, findings: [], costs: [], contributors: 0 };
  const contents = { ...run.contents };
  let left = workLimit;
  for (const { program, settings, names, swap } of stages) {
    const given: TypedArray[] = [];
    for (const [binding, name] of names)
      if (Object.hasOwn(contents, name)) given[binding] = contents[name];
    // A single group that uses half of the limit is told that its loop seems endless.
    const limits = { workLimit: Math.max(1, left), stepLimit: workLimit / 2 };
    const all = { ...settings, ...limits, schedule, buffers: given };
    const simulation = traced ? simulateProgram(program, all) : undefined;
    const { buffers, findings, costs } = simulation ?? checkProgram(program, all);
    if (simulation) report.contributors += countContributors(simulation.trace);
    for (const [binding, name] of names) if (buffers[binding]) contents[name] = buffers[binding];
    if (swap) [contents[swap[0]], contents[swap[1]]] = [contents[swap[1]], contents[swap[0]]];
    // Sending back what no verdict needs would take longer than the run did.
    report.costs.push({ ...spentBy([costs]), busiest: costs.busiest });
    report.findings = findings;
    left -= costs.work;
    if (findings.length > 0) break;
  }
  for (const [name, data] of Object.entries(contents))
    if (!Object.hasOwn(run.contents, name) || !sameBytes(data, run.contents[name]))
      report.changed[name] = data;
  return report;
}

/** Checks the runs in order, up to and including the first that has a finding. */
export function checkRuns(runs: Run[]): RunReport[] {
  const reports: RunReport[] = [];
  for (const run of runs) {
    const report = checkRun(run);
    reports.push(report);
    if (report.findings.length > 0) break;
  }
  return reports;
}
