// Compiles one launch of a job, with the front end for its language.
import type { Program } from '$lib/compiler';
import { compileWgsl, type WgslOptions } from '$lib/compiler/wgsl';
import { bufferName, type Compiled } from './bind';
import { compileCLaunch } from './compile-c';
import type { Job, Launch } from './job';

function wgslOptions({ buffers, schedule }: Job, launch: Launch): WgslOptions {
  const widthOf: WgslOptions['widthOf'] = ({ name, binding }) => {
    const own = launch.args ? String(launch.args[binding]) : bufferName(launch, name);
    const columns = Object.hasOwn(buffers, own) ? buffers[own].columns : undefined;
    // A texel is four cells.
    return columns && columns / 4;
  };
  return { ...launch, warpWidth: schedule?.warpWidth, widthOf };
}

export function compileWithNotes(job: Job, launch: Launch): Compiled {
  const { language, text } = job.sources[launch.source];
  if (language === 'wgsl') return { program: compileWgsl(text, wgslOptions(job, launch)) };
  const c = compileCLaunch(job, launch, language);
  return { program: c.program, c };
}

/** Throws a `CompileError` if the launch's source does not compile. */
export const compileLaunch = (job: Job, launch: Launch): Program =>
  compileWithNotes(job, launch).program;
