const POINTS = 192;

/** Averages the error before each update over blocks of samples, in dB against the output. */
export class LearningCurve {
  /** The length of a block. The last may be shorter. */
  readonly block: number;
  readonly points: number[] = [];
  private seen = 0;
  private sum = 0;

  constructor(
    private readonly samples: number,
    private readonly outputPower: number,
  ) {
    this.block = Math.ceil(samples / POINTS);
  }

  /** Adds `count` complex errors, up to the first whose power passes `limit`. Returns how many. */
  addUpTo(errors: Float32Array, count: number, limit: number): number {
    for (let n = 0; n < count; n++) {
      const power = errors[2 * n] * errors[2 * n] + errors[2 * n + 1] * errors[2 * n + 1];
      if (!(power < limit)) return n;
      this.add(power);
    }
    return count;
  }

  private add(squaredError: number): void {
    this.sum += squaredError;
    const inBlock = (this.seen++ % this.block) + 1;
    if (inBlock < this.block && this.seen < this.samples) return;
    this.points.push(10 * Math.log10(Math.max(this.sum / inBlock / this.outputPower, 1e-30)));
    this.sum = 0;
  }
}
