import { startWatched } from '$lib/workers/lifeline';
import type { Device } from '../device';
import { cpuDevice } from './device';
// Only an inline worker starts inside a sandboxed iframe.
import InlineWorker from './worker?worker&inline';

export function createCpuDevice(workers: number): Device {
  return cpuDevice(workers, () => startWatched(InlineWorker));
}
