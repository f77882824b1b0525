import type { Device } from './device';
import { cancellation, RuntimeError } from './errors';
import { t } from './messages';
import { getDevice, type BackendChoice } from './select';

export interface Recovery {
  /** A backend asked for by name is never swapped for the other. */
  backend?: BackendChoice;
  signal?: AbortSignal;
  /** Called before each fresh start, with a sentence for the reader. */
  onRestart?: (notice: string) => void;
}

/** Work that kills this many sets of workers is not given another. */
const WORKER_TRIES = 3;

/**
 * Runs `work`, and runs it again from its start on a working device if the device fails under it.
 * Faults of the work itself, such as a limit or a mistake in a kernel, are passed on.
 */
export async function onWorkingDevice<Result>(
  work: (device: Device) => Promise<Result>,
  { backend = 'auto', signal, onRestart }: Recovery = {},
): Promise<Result> {
  let device = await getDevice(backend);
  let triedWebGpu = false;
  let deaths = 0;
  for (;;) {
    if (signal?.aborted) throw cancellation();
    triedWebGpu ||= device.backend === 'webgpu';
    try {
      return await work(device);
    } catch (cause) {
      if (signal?.aborted || !(cause instanceof RuntimeError)) throw cause;
      const { code } = cause;
      const gpuFailed =
        device.backend === 'webgpu' && (code === 'device-lost' || code === 'out-of-memory');
      if (code === 'worker-died' && ++deaths < WORKER_TRIES) {
        onRestart?.(t('restartedWorkers'));
      } else if (backend === 'auto' && gpuFailed) {
        device = await getDevice('cpu');
        onRestart?.(t(code === 'device-lost' ? 'restartedLost' : 'restartedMemory'));
      } else if (backend === 'auto' && code === 'worker-died' && !triedWebGpu) {
        device = await getDevice('webgpu').catch(() => Promise.reject(cause));
        onRestart?.(t('restartedOnWebGpu'));
      } else throw cause;
    }
  }
}
