// Records a launch without checking it, for a figure whose kernel is known to be sound.
import { volume, type Program } from '$lib/compiler';
import { prepareLaunch } from './launch';
import { EVENT_BUDGET, record } from './record/record';
import type { Recording, SimulationSettings } from './simulate';

/** It traces every work-group. Its findings are only those that a run meets, so never a race. */
export function traceProgram<T extends ArrayBufferView>(
  program: Program,
  settings: SimulationSettings<T>,
): Recording<T> {
  const launch = prepareLaunch(program, settings);
  const total = volume(settings.workgroups);
  const trace = record(program, launch, {
    groups: Array.from({ length: total }, (_, group) => group),
    eventBudget: settings.eventBudget ?? EVENT_BUDGET,
    alone: false,
    runUnchecked() {
      throw new RangeError('This launch is too long to trace whole. Use simulateProgram.');
    },
  });
  return {
    trace,
    buffers: launch.buffers,
    findings: [...launch.faults.findings.byKey.values()],
    warnings: [],
    coverage: { groups: total, checked: 0 },
  };
}
