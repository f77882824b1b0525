import type { Backend, Device } from '$lib/runtime';
import { onWorkingDevice } from '$lib/runtime/recover';
import { errorText } from '$lib/text/error-text';
import { checkPair, type Matrix } from '$lib/workloads/registration';
import { imageFiles, keepSlots, type Role, type Slots } from './image-slots';
import { earthFile } from '../model/earth';
import { t } from '../messages';
import { align, load, type Loaded, type Problem } from '../model/own-images';

export interface Outcome {
  problem: Problem;
  matrix: Matrix;
  progress: number;
  backend: Backend;
  seconds: number;
  mi?: number;
  secondLook?: boolean;
  doubtful?: boolean;
}

/** The reader's files, and the search on them. Nothing changes until a read has succeeded. */
export class OwnAlignment {
  error = $state('');
  /** Says that a fault made the search start again. */
  notice = $state('');
  /** The latest snapshot of the search under way. */
  running = $state.raw<Partial<Outcome>>();
  /** The last search that finished. */
  found = $state.raw<Outcome>();
  #builtIn = $state.raw<Record<Role, Loaded>>();
  readonly #own: Slots = $derived(imageFiles.current?.data ?? {});
  #abort?: AbortController;

  readonly isOwn = $derived(!!(this.#own.fixed ?? this.#own.moving));
  /** True if there are two files, so that the page has no warp to hide. */
  readonly isPair = $derived(!!(this.#own.fixed && this.#own.moving));
  readonly fixed = $derived(this.#own.fixed ?? this.#own.moving ?? this.#builtIn?.fixed);
  readonly moving = $derived(
    this.isPair
      ? this.#own.moving
      : this.isOwn
        ? (this.#own.otherBand ?? this.fixed)
        : this.#builtIn?.moving,
  );

  constructor() {
    Promise.all([earthFile('day'), earthFile('night')])
      .then((files) => Promise.all(files.map((file) => load(file))))
      .then(
        ([fixed, moving]) => (this.#builtIn = { fixed, moving }),
        (cause: unknown) => (this.error = errorText(cause)),
      );
  }

  /** One file takes the role. Two are the fixed image and then the moving one. */
  async take(role: Role, files: File[]): Promise<void> {
    if (files.length > 2) throw new Error(t('twoImages', { count: files.length }));
    const [first, second] = await Promise.all(files.map((file) => load(file)));
    // A lone file is checked beside the one in use, so that a message blames the right image.
    const other = (role === 'fixed' ? this.moving : this.fixed) ?? first;
    const [fixed, moving] = second
      ? [first, second]
      : role === 'fixed'
        ? [first, other]
        : [other, first];
    checkPair({ fixed: fixed.image, moving: moving.image });
    this.#change(
      second
        ? { fixed: first, moving: second }
        : { fixed: this.#own.fixed, moving: this.#own.moving, [role]: first },
    );
  }

  /** Files dropped on the picture fill the first empty slot, or else replace the moving image. */
  takeAnywhere(files: File[]): Promise<void> {
    return this.take(this.#own.fixed ? 'moving' : 'fixed', files);
  }

  async pickBand(role: Role, band?: number): Promise<void> {
    const file = this[role]?.file;
    if (!file) return;
    const loaded = await load(file, band);
    if (this[role]?.file !== file) return;
    checkPair({ fixed: loaded.image, moving: loaded.image });
    if (this.isPair) this.#change({ ...this.#own, [role]: loaded });
    else if (role === 'fixed')
      this.#change({ [this.#own.fixed ? 'fixed' : 'moving']: loaded, otherBand: this.moving });
    else this.#change({ ...this.#own, otherBand: loaded });
  }

  swap(): void {
    this.#change({ fixed: this.#own.moving, moving: this.#own.fixed });
  }

  clear(): void {
    this.#change({});
  }

  async search(problem: Problem, settings: Parameters<typeof align>[2]): Promise<void> {
    this.cancel();
    const { signal } = (this.#abort = new AbortController());
    this.error = '';
    this.running = { problem, progress: 0 };
    const searchOn = async (device: Device): Promise<void> => {
      const start = performance.now();
      for await (const step of align(device, problem, settings, { signal })) {
        signal.throwIfAborted();
        const seconds = (performance.now() - start) / 1000;
        const outcome = { ...step, problem, seconds, backend: device.backend };
        if (step.progress < 1) this.running = outcome;
        else this.found = outcome;
      }
    };
    try {
      await onWorkingDevice(searchOn, { signal, onRestart: (notice) => (this.notice = notice) });
    } catch (cause) {
      if (!signal.aborted) this.error = errorText(cause);
    }
    if (!signal.aborted) this.running = undefined;
  }

  cancel(): void {
    this.#abort?.abort();
    this.notice = '';
    this.running = undefined;
  }

  #change(slots: Slots): void {
    this.cancel();
    this.error = '';
    keepSlots(slots);
  }
}
