/** How long to keep asking, after which a millisecond or two no longer matters. */
const NUDGE_MS = 12;
const NUDGE_EVERY_MS = 0.15;
/** A staging buffer up to this size is kept for the next batch, since making one is slow. */
const KEPT_BYTES = 1 << 24;

/** Lends out the buffers through which results come back. */
export class StagingBuffers {
  private spare?: GPUBuffer;

  constructor(private readonly gpu: GPUDevice) {}

  borrow(bytes: number): GPUBuffer {
    const { spare } = this;
    if (spare && spare.size >= bytes) {
      this.spare = undefined;
      return spare;
    }
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    return this.gpu.createBuffer({ label: 'staging', size: bytes, usage });
  }

  /** Only a buffer that was mapped is known to be sound. */
  giveBack(buffer: GPUBuffer): void {
    const worthKeeping = buffer.size <= KEPT_BYTES && buffer.size >= (this.spare?.size ?? 0);
    if (buffer.mapState !== 'mapped' || !worthKeeping) return buffer.destroy();
    buffer.unmap();
    this.spare?.destroy();
    this.spare = buffer;
  }
}

/**
 * Chromium's GPU process looks for finished work when it is sent something, and otherwise only on a
 * timer. Empty submissions bring a short wait down from about two milliseconds.
 */
export function nudgeUntil(queue: GPUQueue, settled: Promise<unknown>): void {
  const { port1, port2 } = new MessageChannel();
  const start = performance.now();
  let last = start;
  const stop = (): void => port1.close();
  port1.onmessage = () => {
    const now = performance.now();
    if (now - start > NUDGE_MS) return stop();
    if (now - last >= NUDGE_EVERY_MS) {
      queue.submit([]);
      last = now;
    }
    port2.postMessage(0);
  };
  port2.postMessage(0);
  settled.then(stop, stop);
}
