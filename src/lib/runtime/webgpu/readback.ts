/** How long to keep asking, after which a millisecond or two no longer matters. */
const NUDGE_MS = 12;
const NUDGE_EVERY_MS = 0.15;
/** A few staging buffers up to this size are kept for the next batch, since making one is slow. */
const KEPT_BYTES = 1 << 24;
const KEPT = 6;

/** Lends out the buffers through which results come back. */
export class StagingBuffers {
  private readonly spares: GPUBuffer[] = [];

  constructor(private readonly gpu: GPUDevice) {}

  borrow(bytes: number): GPUBuffer {
    const index = this.spares.findIndex(({ size }) => size === bytes);
    if (index >= 0) return this.spares.splice(index, 1)[0];
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    return this.gpu.createBuffer({ label: 'staging', size: bytes, usage });
  }

  /** Only a buffer that was mapped is known to be sound. */
  giveBack(buffer: GPUBuffer): void {
    if (buffer.mapState !== 'mapped' || buffer.size > KEPT_BYTES) return buffer.destroy();
    buffer.unmap();
    if (this.spares.unshift(buffer) > KEPT) this.spares.pop()?.destroy();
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
