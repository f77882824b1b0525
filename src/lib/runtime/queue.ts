import type { Command, Device, Session } from './device';
import { cancellation } from './errors';
import { Timeline, type TimelineEvent } from './timeline';

export interface RunControl {
  /** Aborting it stops the work in hand. Whoever is waiting gets an `AbortError`. */
  signal?: AbortSignal;
  /** Where to record what happens. */
  timeline?: Timeline;
  /** Waits for each command before starting the next: slower, but each gets its own time. */
  profile?: boolean;
}

/** A command as a figure of the queue shows it. */
export type QueuedCommand = Pick<
  TimelineEvent,
  'kind' | 'name' | 'bytes' | 'queued' | 'workgroups' | 'simd'
>;

interface Entry {
  command: Command;
  /** Its times are filled in when it ends. Missing for a command that stays off the timeline. */
  shown?: TimelineEvent;
}

/**
 * First come, first served. Commands queued in one go reach the device as one batch. After a
 * failure nothing more runs, and every wait rejects with that failure.
 */
export class CommandQueue {
  readonly timeline: Timeline;
  private readonly session: Session;
  private waiting: Entry[] = [];
  private running: Entry[] = [];
  private queuedAt = 0;
  private draining?: Promise<void>;
  private failure?: unknown;
  private interrupt?: (reason: unknown) => void;

  constructor(
    device: Device,
    private readonly control: RunControl = {},
  ) {
    const timeline = (this.timeline = control.timeline ?? new Timeline());
    this.session = device.open(({ buffer, span, from, to, start, end }) =>
      timeline.record({
        kind: 'tile-copy',
        name: buffer.name,
        bytes: (span.to - span.from) * 4,
        queued: start - timeline.origin,
        start: start - timeline.origin,
        end: end - timeline.origin,
        exact: false,
        copy: { from, to, span },
      }),
    );
    if (control.signal?.aborted) this.close();
    else control.signal?.addEventListener('abort', this.close);
  }

  /** The commands that have not finished, oldest first. */
  get pending(): QueuedCommand[] {
    return [...this.running, ...this.waiting].flatMap(({ shown }) => shown ?? []);
  }

  push(command: Command, { hidden = false } = {}): void {
    if (this.failure) return;
    // Commands queued in one go share a time, since reading the clock costs as much as a launch.
    if (this.waiting.length === 0) this.queuedAt = this.now();
    this.waiting.push({ command, shown: hidden ? undefined : describe(command, this.queuedAt) });
    this.draining ??= Promise.resolve().then(() => this.drain());
  }

  async finish(): Promise<void> {
    await this.draining;
    if (this.failure) throw this.failure;
  }

  /** Drops whatever has not finished, and releases the device's memory. */
  readonly close = (): void => this.fail(cancellation());

  private fail(reason: unknown): void {
    if (this.failure) return;
    this.failure = reason;
    this.control.signal?.removeEventListener('abort', this.close);
    this.waiting = [];
    this.running = [];
    this.interrupt?.(reason);
    this.session.close();
  }

  private async drain(): Promise<void> {
    try {
      while (this.waiting.length > 0) {
        const batch = this.waiting.splice(0, this.control.profile ? 1 : Infinity);
        this.running = batch;
        const start = this.now();
        await new Promise<void>((resolve, reject) => {
          this.interrupt = reject;
          this.session.execute(batch.map(({ command }) => command)).then(resolve, reject);
        });
        const end = this.now();
        for (const { shown } of batch) {
          if (!shown) continue;
          shown.start = start;
          shown.end = end;
          shown.exact = batch.length === 1;
          this.timeline.record(shown);
        }
        this.running = [];
      }
    } catch (error) {
      this.fail(error);
    }
    this.draining = undefined;
  }

  private now(): number {
    return performance.now() - this.timeline.origin;
  }
}

function describe(command: Command, queued: number): TimelineEvent {
  const { kind } = command;
  if (kind !== 'launch') {
    return {
      kind,
      name: command.buffer.name,
      bytes: command.buffer.bytes,
      queued,
      start: queued,
      end: queued,
      exact: false,
    };
  }
  const { program, workgroups, standIn } = command;
  return {
    kind,
    name: program.name,
    bytes: 0,
    queued,
    start: queued,
    end: queued,
    exact: false,
    workgroups,
    simd: standIn && true,
  };
}
