import { RuntimeError } from '../errors';
import { t } from '../messages';

/** Says what it means when a WebGPU call throws or rejects. Anything else is passed on. */
export function deviceFault(cause: unknown): unknown {
  if (cause instanceof RangeError) return new RuntimeError('out-of-memory', t('gpuOutOfMemory'));
  // Waits on a device that has gone may reject before the loss itself is reported.
  const gone = cause instanceof DOMException && /^(Abort|Operation)Error$/.test(cause.name);
  return gone ? new RuntimeError('device-lost', t('gpuLost')) : cause;
}
