import type { PartHandle } from '$lib/classroom/embed/parts';
import { getContext, setContext } from 'svelte';

/** Where a figure or exercise stands. The page provides it; the figure never names itself. */
export interface Placement {
  readonly lesson: string;
  readonly name: string;
  /** False while it is off screen, when it must do no work. */
  readonly visible: boolean;
  /** The fragment of the link that opened it, if one did. */
  readonly link: string | undefined;
  /** Lets the page drive it, until the returned function is called. */
  offer(handle: PartHandle): () => void;
}

const KEY = Symbol('placement');

export function providePlacement(placement: Placement): void {
  setContext(KEY, placement);
}

/** Undefined outside a lesson, as in the playground. Call while a component initialises. */
export function usePlacement(): Placement | undefined {
  return getContext(KEY);
}
