// Puts one step of a trace into a sentence: who did what, with which values.
import { isShared, volume } from '$lib/compiler';
import {
  EVENT,
  eventsAt,
  itemsIn,
  RELEASES,
  STEP,
  stepCount,
  stepOfInterlude,
  type MemoryEvent,
  type Trace,
} from '$lib/simulator';
import { t } from './messages';
import { withTerms } from './words';
import { cellsText, exact, listed, quoted, runsOf, subjectOf } from './notation';

/** One value for each work-item, in the order of their cells, or a single one if all agree. */
function valuesOf(events: MemoryEvent[]): string {
  const byItem = new Map<number, string[]>();
  for (const { item, value, scalar } of [...events].sort(
    (a, b) => a.cell - b.cell || a.item - b.item,
  ))
    byItem.set(item, [...(byItem.get(item) ?? []), exact(value, scalar, 3)]);
  const values = [...byItem.values()].map((own) =>
    own.length > 1 ? `(${listed(own, 4)})` : own[0],
  );
  if (new Set(values).size === 1) return values[0];
  return listed(values, values[0].length > 6 ? 3 : undefined);
}

function sentenceFor(trace: Trace, step: number, events: MemoryEvent[]): string {
  const { steps } = trace;
  const site = trace.sites[steps.site[step]];
  const items = itemsIn(trace, step, steps.active[step]);
  const count = items.length;
  const subject = subjectOf(trace, trace.groups[steps.group[step]].index, items);
  const who = { subject, count, code: quoted(trace, site) };
  const flags = steps.flags[step];

  if (site.role === 'start') return t('sayStart', who);
  if (site.role === 'return') return t('sayReturns', who);
  if (flags & STEP.waitsForLanes) return t('sayMeets', who);
  if (flags & STEP.waits)
    return t(flags & RELEASES ? 'sayReleases' : 'sayWaits', withTerms(trace, who));
  if (flags & STEP.tests) {
    const yes = itemsIn(trace, step, steps.taken[step]);
    if (yes.length === count) return t('sayAllTrue', who);
    if (yes.length === 0) return t(site.role === 'loop' ? 'sayLoopEnds' : 'sayAllFalse', who);
    const no = items.filter((item) => !yes.includes(item));
    return t('sayDiverges', { ...who, yes: runsOf(yes), no: runsOf(no) });
  }

  const atomics = events.filter(({ kind }) => kind === 'atomic');
  if (atomics.some(({ index }) => trace.events.flags[index] & EVENT.writes)) {
    const left = [...new Map(atomics.map((event) => [event.cell, event])).values()];
    const values = left.sort((a, b) => a.cell - b.cell).map((e) => exact(e.value, e.scalar));
    return t('sayAtomic', { ...who, cells: cellsText(atomics), values: listed(values) });
  }
  const reading = events.filter(
    ({ kind, variable }) => kind !== 'write' && variable.space !== 'uniform',
  );
  const reads = cellsText(reading);
  const written = events.filter(({ kind, variable }) => kind === 'write' && variable.name);
  const shared = written.filter(({ variable }) => isShared(variable));
  if (shared.length > 0) {
    const what = { ...who, reads, cells: cellsText(shared), values: valuesOf(shared) };
    return t(reads ? 'sayReadWrite' : 'sayWrite', what);
  }
  const variable = written.at(-1)?.variable;
  if (!variable) return t(reads ? 'sayRead' : 'sayRuns', { ...who, reads });
  const values = valuesOf(written.filter((event) => event.variable === variable));
  return t(reads ? 'sayReadSet' : 'saySet', { ...who, reads, name: variable.name, values });
}

/** The caption after `position` steps. Backticks mark code. */
export function narrate(trace: Trace, position: number, anotherFollows = false): string {
  if (position === 0)
    return t(
      'sayBefore',
      withTerms(trace, {
        count: volume(trace.workgroups),
        size: volume(trace.workgroupSize),
      }),
    );
  const events = eventsAt(trace, position - 1);
  let sentence = sentenceFor(trace, position - 1, events);
  if (events.some(({ outOfBounds }) => outOfBounds))
    sentence = t(trace.rules.confinesAccesses ? 'sayOutOfBounds' : 'sayUnconfined', { sentence });
  for (const interlude of trace.interludes) {
    if (stepOfInterlude(trace, interlude) !== position - 1) continue;
    const key = interlude.after < position ? 'sayUnrecordedBefore' : 'sayUnrecordedAfter';
    sentence = t(key, withTerms(trace, { sentence, count: interlude.groups }));
  }
  if (position < stepCount(trace)) return sentence;
  if (trace.ending !== 'finished') return t('sayTruncated', { sentence });
  return t(anotherFollows ? 'sayLaunchEnds' : 'sayFinished', { sentence });
}
