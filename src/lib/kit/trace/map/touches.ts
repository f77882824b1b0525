// Who last read or wrote each cell of a variable, for a map's overlay.
import type { Variable } from '$lib/compiler';
import { cellsPerBox, EVENT, eventRange, stepCount, type Trace } from '$lib/simulator';

export const OVERLAYS = ['values', 'itemWrote', 'itemRead', 'groupWrote', 'groupRead'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** It lists once every change that the trace makes, so that moving either way replays only those. */
export class Touches {
  /** By box: the local index of a work-item or the linear index of a group, or -1 for nobody. */
  readonly #who: Int32Array;
  /** Pairs of a box and the bits in which its entry changes. Applying a pair again undoes it. */
  readonly #changes: Int32Array;
  /** By position, counted from `#from`: how much of `#changes` comes before it. */
  readonly #ends: Uint32Array;
  readonly #from: number;
  #applied: number;

  constructor(trace: Trace, variable: Variable, shown: number, overlay: Overlay, boxes: number) {
    const who = (this.#who = new Int32Array(boxes).fill(-1));
    let changes = new Int32Array(1024);
    let length = 0;
    function touch(box: number, actor: number): void {
      if (who[box] === actor) return;
      if (length === changes.length) {
        const full = changes;
        changes = new Int32Array(4 * length);
        changes.set(full);
      }
      changes[length++] = box;
      changes[length++] = who[box] ^ actor;
      who[box] = actor;
    }
    const isOwn = trace.accesses.map((access) => access.variable === variable.id);
    const { flags, access, cell, item, bytes } = trace.events;
    const wanted = overlay.endsWith('Wrote') ? EVENT.writes : EVENT.reads;
    const [size, byItem] = [cellsPerBox(variable.type), overlay.startsWith('item')];
    // Only its own group can touch work-group memory.
    const owner =
      variable.space === 'workgroup' && trace.groups.find(({ index }) => index === shown);
    const [from, to] = owner ? [owner.firstStep, owner.lastStep + 1] : [0, stepCount(trace)];
    const ends = (this.#ends = new Uint32Array(to - from + 1));
    this.#from = from;
    for (let step = from; step < to; ends[++step - from] = length) {
      const group = trace.groups[trace.steps.group[step]].index;
      if (variable.space === 'workgroup' && group !== shown) continue;
      const [first, end] = eventRange(trace, step);
      for (let event = first; event < end; event++) {
        if (!isOwn[access[event]] || !(flags[event] & wanted)) continue;
        if (flags[event] & EVENT.outOfBounds) continue;
        const actor = byItem ? item[event] : group;
        if (size === 1) touch(cell[event], actor);
        else
          for (let byte = 0; byte < 4; byte++)
            if ((bytes[event] >> byte) & 1)
              touch(Math.floor((cell[event] + byte / 4) / size), actor);
      }
    }
    this.#changes = changes;
    this.#applied = length;
  }

  /** Two positions with the same version look the same. */
  versionAt(position: number): number {
    return this.#ends[Math.max(0, Math.min(position - this.#from, this.#ends.length - 1))];
  }

  ofVersion(wanted: number): Int32Array {
    const [who, changes] = [this.#who, this.#changes];
    const end = Math.max(wanted, this.#applied);
    for (let at = Math.min(wanted, this.#applied); at < end; at += 2)
      who[changes[at]] ^= changes[at + 1];
    this.#applied = wanted;
    return who;
  }
}
