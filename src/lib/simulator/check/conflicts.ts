// Turns two unordered accesses that clash into a finding.
import { fieldAt, type DataType, type Program, type Variable } from '$lib/compiler';
import { findingOf, type Findings, type Witness } from '../findings';
import type { Wording } from '../words';
import { isPlain, onlyReads, type Access, type AccessKind } from './access-kinds';
import { adviceFor, type Side } from './advice';
import type { Clock } from './clock';
import type { Dependence } from './dependence';
import { t } from './messages';
import { Outline } from './outline';

/** One side of a conflict. A `spill` comes with the vector that it covers. */
export interface Party {
  access: Access;
  kind: AccessKind;
  vector?: DataType;
}

export interface Conflict {
  earlier: Party;
  stamp: number;
  later: Party;
  /** The work-item that makes the later access, in the group under way. */
  item: number;
  byte: number;
  /** The loops around the two had turned equally often. */
  inOneTurn: boolean;
}

const STORIES = {
  race: { read: 'readWriteRace', write: 'writeWriteRace' },
  'atomic-order': { read: 'atomicReadOrder', write: 'atomicWriteOrder' },
} as const;

/** The name of the scalar that holds a byte, such as `tile[3]`. */
export function nameAt({ name, type }: Variable, byte: number): string {
  const starts = [1, 2, 4, 8].map((size) => fieldAt(type, byte - (byte % size)));
  return name + (starts.find(Boolean)?.path ?? '');
}

/** A vector is aligned to its size, or for three components to the size of four. */
export const alignmentOf = (vector?: DataType): number =>
  vector ? 1 << (32 - Math.clz32(vector.size - 1)) : 1;

export class Conflicts {
  /** Made only when there is something to advise on. */
  private outline?: Outline;

  constructor(
    private readonly program: Program,
    private readonly dependence: Dependence,
    private readonly clock: Clock,
    private readonly wording: Wording,
    private readonly findings: Findings,
  ) {}

  report({ earlier, stamp, later, item, byte, inOneTurn }: Conflict): void {
    const { clock, wording } = this;
    const outline = (this.outline ??= new Outline(this.program, this.dependence));
    const first: Side = { ...earlier, ...clock.ownerOf(stamp) };
    const second: Side = { ...later, group: clock.group, item };
    const { variable } = first.access.place;
    const kind = isPlain(first.kind) || isPlain(second.kind) ? 'race' : 'atomic-order';
    const inSource = [first, second].sort((a, b) => a.access.at.start - b.access.at.start);
    const update = outline.sharedUpdate(first.access, second.access);
    // The read and the write of one update clash in three ways, which are all one mistake.
    const lines = inSource.map(({ access }) => (update ?? access).at.line);

    const key = `${kind} ${variable.id} ${lines.join(' ')}`;
    // A barrier would mend a clash within a group and leave this one, so this one's advice goes first.
    const [one, other] = this.findings.byKey.get(key)?.witnesses ?? [];
    if (!update && first.group !== second.group && one?.group === other?.group)
      this.findings.byKey.delete(key);

    this.findings.add(key, () => {
      const vector = first.vector ?? second.vector;
      const start = byte - (byte % alignmentOf(vector));
      const bytes = { variable: variable.id, start, end: start + alignmentOf(vector) };
      const witnesses = [first, second].map(({ group, item, access, kind }): Witness => {
        return { group, item, at: access.at, access: { ...bytes, writes: !onlyReads(kind) } };
      });

      const reader = inSource.find(({ kind }) => onlyReads(kind) || kind === 'snapshot');
      const [a, b] = reader === first ? [second, first] : [first, second];
      const story = t(
        STORIES[kind][reader ? 'read' : 'write'],
        wording.with({
          cell: vector ? nameAt(variable, start).replace(/\.x$/, '') : nameAt(variable, start),
          ...{ first: wording.who(a), firstLine: String(a.access.at.line) },
          ...{ second: wording.who(b), secondLine: String(b.access.at.line) },
        }),
      );
      const otherMemory = variable.space === 'storage' ? clock.workgroup : clock.storage;
      const facts = {
        first,
        second,
        inOneTurn,
        update,
        pastOtherBarrier:
          stamp < Math.max(otherMemory.fence, variable.texture ? clock.storage.fence : 0),
      };
      const message = [story, ...adviceFor(facts, outline, wording)].join(' ');
      // The reader is the one that gets a wrong value, so its line is marked, whichever ran first.
      return findingOf(kind, message, witnesses, (reader ?? inSource[1]).access.at);
    });
  }
}
