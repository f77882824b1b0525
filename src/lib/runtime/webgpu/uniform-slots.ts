const SLOT_BYTES = 256;
/** The most launches in a submission. The GPU starts on one while the next is being encoded. */
export const SLOTS = 128;

/**
 * The launches of one submission share a uniform buffer, in which each has a slot. One serves a
 * whole device, since a session fills and submits it without pausing.
 */
export class UniformSlots {
  readonly binding: GPUBufferBinding;
  private readonly words = new Uint32Array((SLOTS * SLOT_BYTES) / 4);
  private used = 0;

  constructor(private readonly gpu: GPUDevice) {
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    const buffer = gpu.createBuffer({ label: 'uniforms', size: this.words.byteLength, usage });
    this.binding = { buffer, size: SLOT_BYTES };
  }

  /** Returns the slot's offset. A launch with the values of the one before it shares its slot. */
  add(values: Uint32Array): number {
    const last = ((this.used - 1) * SLOT_BYTES) / 4;
    if (this.used === 0 || values.some((word, i) => word !== this.words[last + i])) {
      this.words.set(values, (this.used++ * SLOT_BYTES) / 4);
    }
    return (this.used - 1) * SLOT_BYTES;
  }

  /** Call it just before the submission that reads them. */
  send(): void {
    const length = (this.used * SLOT_BYTES) / 4;
    if (length > 0) this.gpu.queue.writeBuffer(this.binding.buffer, 0, this.words, 0, length);
    this.used = 0;
  }
}
