const MOST_BYTES = 2 ** 28;
const MOST_BUFFERS = 64;
/** A page that has stopped computing gives the memory back. */
const IDLE_MS = 5000;

/** Keeps freed buffers for a while, since making them can take longer than a short run's kernels. */
export class BufferPool {
  private readonly buffers: GPUBuffer[] = [];
  private bytes = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** A buffer of exactly this size, since a kernel can ask for its length. It is not zeroed. */
  take(size: number): GPUBuffer | undefined {
    const index = this.buffers.findLastIndex((buffer) => buffer.size === size);
    if (index < 0) return undefined;
    this.bytes -= size;
    return this.buffers.splice(index, 1)[0];
  }

  keep(buffers: GPUBuffer[]): void {
    if (buffers.length === 0) return;
    this.buffers.push(...buffers);
    for (const { size } of buffers) this.bytes += size;
    while (this.bytes > MOST_BYTES || this.buffers.length > MOST_BUFFERS) this.dropOldest();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.empty(), IDLE_MS);
  }

  empty(): void {
    while (this.buffers.length > 0) this.dropOldest();
  }

  private dropOldest(): void {
    const oldest = this.buffers.shift() as GPUBuffer;
    this.bytes -= oldest.size;
    oldest.destroy();
  }
}
