// Turns one launch of a job into what the simulator and the devices take: a program and its buffers.
import { bindLaunch, type PreparedLaunch } from './bind';
import { compileWithNotes } from './compile';
import { fillBuffer } from './fill';
import type { Contents, Job, Launch } from './job';

/** `contents` is what the earlier launches left. */
export const prepareLaunch = (
  job: Job,
  launch: Launch,
  contents: Contents,
  compiled = compileWithNotes(job, launch),
): PreparedLaunch => bindLaunch(job, launch, contents, compiled, fillBuffer);
