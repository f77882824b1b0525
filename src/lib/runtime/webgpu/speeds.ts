// How long a launch may take, for deciding when a submission is long enough. A cautious guess cuts
// a fast GPU's work into submissions so short that sending them takes longer than running them.
import type { KernelCode, LaunchCommand } from '../device';

/** The same program may run far less efficiently at other sizes, or on a busy GPU. */
const MARGIN = 15;

export class Speeds {
  private readonly seen = new WeakMap<KernelCode, number>();

  /** `guess` is in operations a millisecond, and serves until a program has proved faster. */
  constructor(private readonly guess: number) {}

  longestMs({ program, operations }: LaunchCommand): number {
    return operations / Math.max(this.guess, (this.seen.get(program) ?? 0) / MARGIN);
  }

  /** No program can have taken longer than its whole batch did. */
  learn(launches: LaunchCommand[], batchMs: number): void {
    const totals = new Map<KernelCode, number>();
    for (const { program, operations } of launches)
      totals.set(program, (totals.get(program) ?? 0) + operations);
    // A coarse clock may say that a batch took no time.
    for (const [program, total] of totals) this.seen.set(program, total / (batchMs + 1));
  }
}
