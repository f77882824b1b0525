import type { CpuSettings, Device } from '../device';
import { WorkerPool, type Thread } from './pool';
import { CpuSession } from './session';
import { hasSimd } from './simd-support';

export function cpuDevice(size: number, spawn: () => Thread): Device {
  const pool = new WorkerPool(size, spawn);
  const simd = hasSimd();
  const devices = new Map<string, Device>();

  function limitedTo(wanted: CpuSettings, most: Required<CpuSettings>): Device {
    const own = {
      workers: Math.min(wanted.workers ?? Infinity, most.workers),
      simd: most.simd && wanted.simd !== false,
    };
    // Equal settings give the same device, so that what was learnt of its speed still applies.
    const key = JSON.stringify(own);
    const device: Device = devices.get(key) ?? {
      ...own,
      backend: 'cpu',
      isGpu: false,
      operationsPerMs: 2e5 * own.workers,
      limits: {
        bufferBytes: 2 ** 30,
        groupsPerAxis: 65_535,
        itemsPerGroup: 1024,
        workgroupBytes: 65_536,
      },
      open: (onCopy) => new CpuSession(pool, own.workers, onCopy),
      limitedTo: (settings) => limitedTo(settings, own),
    };
    devices.set(key, device);
    return device;
  }

  return limitedTo({}, { workers: size, simd });
}
