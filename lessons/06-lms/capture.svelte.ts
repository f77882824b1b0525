import type { Capture } from '$lib/files';
import { simulatedAmplifier } from '$lib/workloads/lms/amplifier';

const builtIn = simulatedAmplifier();

/** The capture that the lesson's figures share, so that a reader gives it only once. */
class Shelf {
  own = $state.raw<{ name: string; capture: Capture }>();
  readonly capture = $derived(this.own?.capture ?? builtIn);
  readonly samples = $derived(this.capture.input.length / 2);
}

export const shelf = new Shelf();
