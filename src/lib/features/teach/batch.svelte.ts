import {
  markBatch,
  type Assignment,
  type FirstHandIns,
  type LoadExercise,
  type Marked,
} from '$lib/features/homework';
import { errorText } from '$lib/text/error-text';

/** Laying out a long table again for every row would take a good part of the time. */
const showEveryMs = (rows: number): number => Math.min(1500, 300 + 4 * rows);

/** The marks for one assignment. Files are graded once each, in the order that they were added. */
export class Batch {
  rows = $state.raw<Marked[]>([]);
  failure = $state('');
  #waiting = $state(0);
  #queue = Promise.resolve();
  readonly #open = new AbortController();
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- no view reads it
  readonly #firstOf: FirstHandIns = new Map();

  constructor(
    readonly assignment: Assignment,
    private readonly load: LoadExercise,
  ) {}

  get grading(): boolean {
    return this.#waiting > 0;
  }

  add(files: File[]): Promise<void> {
    this.#waiting++;
    return (this.#queue = this.#queue.then(() => this.#grade(files)));
  }

  async #grade(files: File[]): Promise<void> {
    const { signal } = this.#open;
    const rows = [...this.rows];
    let shownAt = -Infinity;
    try {
      for await (const row of markBatch(this.assignment, files, this.load, this.#firstOf, signal)) {
        if (signal.aborted) break;
        rows.push(row);
        if (performance.now() - shownAt < showEveryMs(rows.length)) continue;
        this.rows = [...rows];
        shownAt = performance.now();
      }
    } catch (cause) {
      if (!signal.aborted) this.failure = errorText(cause);
    }
    this.rows = rows;
    this.#waiting--;
  }

  close(): void {
    this.#open.abort();
  }
}
