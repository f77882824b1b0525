// A job's accesses, under names that stay the same from one launch to the next.
import { isShared, type Variable } from '$lib/compiler';
import type { SimulatedTurn } from '$lib/job';
import { Cursor, eventsAt, stepCount, type MemoryEvent, type Recording } from '$lib/simulator';

type Turn = Recording<ArrayBufferView> & Partial<SimulatedTurn>;

export interface Touch extends MemoryEvent {
  turn: number;
  /** That of the job's buffer, or else of the variable. */
  name: string;
  key: string;
}

/** Only work-group memory and work-items' own variables have a `group`. */
export const keyOf = (name: string, cell: number, group?: number): string =>
  `${name} ${cell} ${group ?? ''}`;

const nameIn = ({ names }: Turn, { name, binding = -1 }: Variable): string =>
  names?.get(binding) ?? name;

/** A work-item's own variable counts as an array with a cell for each work-item of its group. */
export const touchesOf = (turns: readonly Turn[]): Touch[] =>
  turns.flatMap((simulation, turn) =>
    Array.from({ length: stepCount(simulation.trace) }, (_, step) =>
      eventsAt(simulation.trace, step),
    )
      .flat()
      .filter(({ outOfBounds }) => !outOfBounds || simulation.trace.rules.confinesAccesses)
      .filter(({ variable, cell }) => isShared(variable) || cell === 0)
      .map((event) => {
        const { variable, cell, item, group } = event;
        const name = nameIn(simulation, variable);
        const owner = variable.binding === undefined ? group : undefined;
        return { ...event, turn, name, key: keyOf(name, isShared(variable) ? cell : item, owner) };
      }),
  );

/** A reader for each buffer that the job never writes, by name. */
export function inputsOf(
  turns: readonly Turn[],
  touches: Touch[],
): Map<string, (cell: number) => number> {
  const written = new Set(touches.flatMap(({ kind, name }) => (kind === 'read' ? [] : name)));
  const readers = turns.flatMap((turn) => {
    const cursor = new Cursor(turn.trace);
    return turn.trace.variables
      .filter(({ binding = -1 }) => turn.trace.initial[binding])
      .map((each) => [nameIn(turn, each), (cell: number) => cursor.read(each, cell)] as const);
  });
  return new Map(readers.filter(([name]) => !written.has(name)));
}
