import type { Exercise, Task, Verdict } from '$lib/classroom/exercises/exercise';
import type { LinkedWork } from '$lib/classroom/link';
import { FIRST_SEED, type ExerciseProgress } from '$lib/classroom/progress';
import type { Versions } from '$lib/classroom/versions';
import { errorText } from '../error-text';
import { t } from './messages';

/** One reader's work on one exercise. */
export class Attempt {
  task: Task;
  answer: unknown;
  passed: boolean;
  verdict = $state.raw<Verdict>();
  checking = $state(false);
  /** Hints revealed so far; one more than there are means the solution. */
  revealed = $state(0);
  unsaved = $state(false);

  readonly versions: Versions<ExerciseProgress> | undefined;

  #seed: number;
  readonly #exercise: Exercise;

  /** Homework gives a `seed`, since its numbers belong to the student. */
  constructor(exercise: Exercise, versions?: Versions<ExerciseProgress>, seed?: number) {
    const earlier = versions?.read();
    this.#exercise = exercise;
    this.versions = versions;
    this.#seed = seed ?? earlier?.seed ?? FIRST_SEED;
    const task = exercise.pose(this.#seed);
    this.task = $state.raw(task);
    this.answer = $state.raw(
      earlier && task.accepts(earlier.answer) ? earlier.answer : task.starter,
    );
    this.passed = $state(earlier?.passed ?? false);
  }

  get seed(): number {
    return this.#seed;
  }

  /** Shows work from elsewhere, and saves nothing until it is edited. False if it does not fit. */
  show({ seed, answer }: LinkedWork): boolean {
    const task = this.#exercise.pose(seed);
    if (!task.accepts(answer)) return false;
    [this.#seed, this.task, this.answer, this.verdict] = [seed, task, answer, undefined];
    return true;
  }

  edit(answer: unknown): void {
    this.answer = answer;
    this.verdict = undefined;
    this.#save();
  }

  newNumbers(): void {
    this.task = this.#exercise.pose(++this.#seed);
    this.revealed = 0;
    this.edit(this.task.starter);
  }

  async check(): Promise<void> {
    if (this.checking) return;
    const { task, answer } = this;
    this.checking = true;
    let verdict: Verdict;
    try {
      // Lets "Checking…" be drawn before a grader that computes for a while.
      await new Promise((resolve) => setTimeout(resolve, 20));
      verdict = await task.grade(answer);
    } catch (cause) {
      verdict = { passed: false, feedback: t('gradingFailed', { cause: errorText(cause) }) };
    }
    this.checking = false;
    if (task !== this.task || answer !== this.answer) return;
    this.verdict = verdict;
    this.passed ||= verdict.passed;
    this.#save();
  }

  #save(): void {
    if (!this.versions) return;
    // Another tab may have passed it meanwhile.
    this.passed ||= this.versions.read()?.passed ?? false;
    const { answer, passed } = this;
    this.unsaved = !this.versions.write({ seed: this.#seed, answer, passed });
  }
}
