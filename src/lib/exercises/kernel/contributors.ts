// Work and span count every step alike, so a serial answer could keep the other work-items busy with
// nothing and seem parallel. This counts only those whose work can have reached the results.
import { volume } from '$lib/compiler';
import { EVENT, eventRange, stepCount, variableOfEvent, type Trace } from '$lib/simulator';

/**
 * The work-items that change a buffer, and those that write a cell of work-group memory that one of
 * them reads, and so on back. NaN if the trace is not of the whole launch.
 */
export function countContributors(trace: Trace): number {
  if (trace.ending !== 'finished' || trace.groups.length < volume(trace.workgroups)) return NaN;
  const { flags, item, cell, value, before } = trace.events;
  const size = volume(trace.workgroupSize);
  const { bases, groupCells } = trace.layout;
  const contributors = new Set<number>();
  const writersOf = new Map<number, Set<number>>();
  const readBy = new Map<number, Set<number>>();

  for (let step = 0; step < stepCount(trace); step++) {
    const group = trace.steps.group[step];
    const [first, end] = eventRange(trace, step);
    for (let event = first; event < end; event++) {
      const { id, space, binding } = variableOfEvent(trace, event);
      const who = group * size + item[event];
      const [reads, writes] = [flags[event] & EVENT.reads, flags[event] & EVENT.writes];
      if (space === 'workgroup') {
        const place = group * groupCells + bases[id] + cell[event];
        if (writes) writersOf.set(place, (writersOf.get(place) ?? new Set()).add(who));
        if (reads) readBy.set(who, (readBy.get(who) ?? new Set()).add(place));
      } else if (binding !== undefined && writes && value[event] !== before[event])
        contributors.add(who);
    }
  }
  // A set's loop also visits what is added to it on the way.
  for (const reader of contributors)
    for (const place of readBy.get(reader) ?? []) {
      for (const writer of writersOf.get(place) ?? []) contributors.add(writer);
      writersOf.delete(place);
    }
  return contributors.size;
}
