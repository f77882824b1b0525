// Traces a job of one launch on arrays that it is given. A figure that needs no more than that
// loads neither the checker nor the code that fills buffers.
import type { Recording } from '$lib/simulator';
import { traceProgram } from '$lib/simulator/trace-only';
import { bindLaunch, initialContents } from './bind';
import { compileWithNotes } from './compile';
import type { Job, TypedArray } from './job';
import { settingsOf } from './simulation';

export function traceLaunch(job: Job): Recording<TypedArray> {
  const [launch] = job.launches;
  const prepared = bindLaunch(job, launch, initialContents(job), compileWithNotes(job, launch));
  return traceProgram(prepared.program, settingsOf(job, launch, prepared));
}
