import { transfer } from 'comlink';
import { setLocale } from '$lib/text/locale';
import { compileKernel, type CompiledKernel } from '$lib/wgsl/compile';
import { WgslError } from '$lib/wgsl/error';
import { t } from '../messages';
import { RecentCache } from '../recent';
import { createHeap } from './heap';
import { StandIns } from './stand-ins';
import type { Reply, Step, WorkerApi } from './steps';

/** The inside of a worker: its buffers, and the kernels it has compiled to JavaScript. */
export function createExecutor(): WorkerApi {
  const heap = createHeap();
  const standIns = new StandIns(heap);
  const kernels = new RecentCache<CompiledKernel>(64);

  function perform(step: Step, reads: Reply['reads']): void {
    switch (step.kind) {
      case 'allocate':
        return heap.allocate(step.id, step.words);
      case 'write':
        return heap.view(step.id).set(step.words, step.at);
      case 'read':
        reads.push(heap.view(step.id).slice(step.span.from, step.span.to));
        return;
      case 'free':
        return heap.free(step.id);
      case 'launch': {
        if (standIns.run(step)) return;
        const { key, source, entryPoint, constants } = step.program;
        const kernel = kernels.get(key, () => compileKernel(source, { entryPoint, constants }));
        const views = step.ids.map((id) => (id === undefined ? undefined : heap.view(id)));
        kernel.run([...views, step.uniforms], step.workgroups, step.range);
      }
    }
  }

  return {
    run(steps, locale) {
      setLocale(locale);
      const reads: Reply['reads'] = [];
      for (const step of steps) {
        try {
          perform(step, reads);
        } catch (error) {
          return { reads: [], failure: describe(error, step) };
        }
      }
      const buffers = reads.map((words) => words.buffer);
      return transfer({ reads }, buffers);
    },
    reset: () => heap.clear(),
  };
}

function describe(error: unknown, step: Step): Reply['failure'] {
  if (error instanceof WgslError) {
    return { code: 'compile', message: error.message, line: error.line, column: error.column };
  }
  if (step.kind === 'launch') return { code: 'refused', message: (error as Error).message };
  return { code: 'out-of-memory', message: t('workerOutOfMemory') };
}
