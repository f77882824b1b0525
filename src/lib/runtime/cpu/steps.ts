import type { Program, Size3, StandInLaunch } from '../device';
import type { ErrorCode } from '../errors';
import type { Span } from '../spans';

/** What the page asks of one worker. A message holds many steps, since a round trip is slow. */
export type Step =
  | { kind: 'allocate'; id: number; words: number }
  | { kind: 'write'; id: number; at: number; words: Uint32Array<ArrayBuffer> }
  | { kind: 'read'; id: number; span: Span }
  | { kind: 'free'; id: number }
  | LaunchStep;

export interface LaunchStep {
  kind: 'launch';
  program: Program;
  ids: (number | undefined)[];
  uniforms?: Uint32Array;
  workgroups: Size3;
  range?: { first: number; count: number };
  standIn?: StandInLaunch;
}

/** Failures travel as data, because a thrown error loses its fields between threads. */
export interface Reply {
  reads: Uint32Array<ArrayBuffer>[];
  failure?: { code: ErrorCode; message: string; line?: number; column?: number };
}

export interface WorkerApi {
  run(steps: Step[]): Reply;
  /** Frees every buffer, and keeps compiled kernels for the next session. */
  reset(): void;
}
