// What checking and recording both do before a launch starts.
import { bindBuffers, checkWorkgroups, CompileError, constantTable, viewsOf } from '$lib/compiler';
import type { Program, Views } from '$lib/compiler';
import { CACHE_BYTES, SECTOR_BYTES } from './memory-sizes';
import { Faults } from './faults';
import type { CheckerSetup } from './check/checker';
import type { CheckSettings } from './report';
import { checkSchedule, DEFAULT_SCHEDULE } from './schedule';
import { Wording } from './words';

export const STEP_LIMIT = 5_000_000;

/** One run of a launch, on buffers of its own. */
export interface Launch<T extends ArrayBufferView = ArrayBufferView> extends CheckerSetup {
  buffers: T[];
}

function copyOf<T extends ArrayBufferView>(view: T): T {
  const bytes = view.buffer.slice(view.byteOffset, view.byteOffset + view.byteLength);
  return new (view.constructor as new (bytes: ArrayBufferLike) => T)(bytes);
}

export function prepareLaunch<T extends ArrayBufferView>(
  program: Program,
  settings: CheckSettings<T>,
): Launch<T> {
  if (program.circuit?.only) throw new CompileError(program.circuit.only);
  const { workgroups, stepLimit = STEP_LIMIT, workLimit = Infinity } = settings;
  const schedule = { ...DEFAULT_SCHEDULE, ...settings.schedule };
  checkSchedule(schedule);
  // A subgroup is a warp, and its size is built into the program.
  schedule.warpWidth = program.subgroupSize ?? schedule.warpWidth;
  checkWorkgroups(workgroups);
  const buffers = settings.buffers.map(copyOf);
  const memories: Views[] = [];
  bindBuffers(program, buffers).forEach((views, { id }) => (memories[id] = views));
  for (const variable of program.variables)
    if (variable.contents) memories[variable.id] = viewsOf(constantTable(variable));
  const wording = new Wording(program.rules.language, workgroups);
  return {
    ...{ workgroups, buffers, memories, schedule, stepLimit, workLimit, wording },
    cacheSectors: Math.floor((settings.cacheBytes ?? CACHE_BYTES) / SECTOR_BYTES),
    faults: new Faults(program, wording),
  };
}
