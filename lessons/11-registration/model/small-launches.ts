// Plain kernels on images small enough to follow. Those in kernels/ also apply a map, score many
// candidates at once and weigh the overlap, which a first reading does not need.
import { withChange } from '$lib/text/with-change';
import { jobOf, type Job } from '$lib/job';
import { traceLaunch } from '$lib/job/trace';
import { eventsOn, type Finding, type Recording, type Trace } from '$lib/simulator';
import { t } from '../messages';
import count from './plain/count.wgsl?raw';
import information from './plain/information.wgsl?raw';

export const SMALL = { width: 4, bins: 3 };
export const FIXED = [0, 0, 1, 2, 0, 1, 1, 2];
/** Nearly the negative of the fixed image. */
export const MOVING = [2, 2, 1, 0, 2, 1, 0, 0];

/** The counts are the last of its three buffers. */
export function countJob(atomic: boolean): Job {
  const plain = withChange(count, 'atomic<u32>', 'u32');
  const source = atomic ? count : withChange(plain, /atomicAdd\(&(.*), 1\)/, '$1 += 1');
  const arrays = {
    fixed: Uint32Array.from(FIXED),
    moving: Uint32Array.from(MOVING),
    counts: new Uint32Array(SMALL.bins ** 2),
  };
  return jobOf(source, { workgroups: [1, 1, 1] }, arrays, { schedule: { warpWidth: 4 } });
}

/** The checker would find the same race, but it is too much code to load for one known kernel. */
function firstRace(trace: Trace): Finding[] {
  const events = eventsOn(trace, 'counts');
  for (const write of events.filter(({ kind }) => kind === 'write')) {
    const { at, cell, item, step } = write;
    const read = events.find(
      (other) => other.kind === 'read' && other.cell === cell && other.item !== item,
    );
    if (!read) continue;
    const pair = [read, write];
    const race = { witnesses: pair, events: pair.map(({ index }) => index), step };
    return [{ ...at, ...race, kind: 'race', message: t('collided') }];
  }
  return [];
}

export function simulateCount(atomic: boolean): Recording<ArrayBufferView> {
  const recording = traceLaunch(countJob(atomic));
  return { ...recording, findings: firstRace(recording.trace) };
}

export function foldJob(counts: Uint32Array): Job {
  const arrays = { counts: Uint32Array.from(counts), mi: new Float32Array(1) };
  return jobOf(information, { workgroups: [1, 1, 1] }, arrays);
}

export const simulateFold = (counts: Uint32Array): Recording<ArrayBufferView> =>
  traceLaunch(foldJob(counts));
