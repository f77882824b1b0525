// Follows which parts of memory a launch reads and writes, to warn of two things that are legal:
// work-group memory that is read but never written, and outputs that nothing reaches.
import { CELL_BYTES, isShared, type Program, type Variable } from '$lib/compiler';
import type { Warp } from '../lockstep/warp';
import type { Wording } from '../words';
import type { Access } from './access-kinds';
import { nameAt } from './conflicts';
import type { Dependence } from './dependence';
import { t } from './messages';
import { offsetsOf } from './meters';

const [UNTOUCHED, READ, WRITTEN] = [0, 1, 2];
const MOST_NAMED = 4;

interface Marks {
  /** One for each cell of work-group memory, or for each element of a buffer. */
  states: Uint8Array;
  unit: number;
  /** For each cell of work-group memory, a line that read it. */
  lines?: Int32Array;
}

export class Usage {
  private readonly marks = new Map<Variable, Marks>();
  private readonly warnings: string[] = [];

  constructor(
    { rules }: Program,
    dependence: Dependence,
    accesses: Map<Variable, Access[]>,
    bytesOf: (variable: Variable) => number,
    private readonly wording: Wording,
  ) {
    // Where data decides what is written, as in a scatter or a filter, gaps are to be expected.
    const data = dependence.all.filter(
      (each) =>
        (each.op === 'load' || each.op === 'atomic') &&
        isShared(each.place.variable) &&
        each.place.variable.space !== 'uniform',
    );
    const { steered } = dependence.influenceOf(data);
    for (const [variable, own] of accesses) {
      const { space, type } = variable;
      // An atomic counter is meant to start at zero, and to stay there if nothing is counted.
      if (own.some(({ op }) => op === 'atomic')) continue;
      const stores = own.filter(({ op }) => op === 'store');
      if (space === 'workgroup' && rules.startsAtZero) {
        const cells = type.size / CELL_BYTES;
        const [states, lines] = [new Uint8Array(cells), new Int32Array(cells)];
        this.marks.set(variable, { states, unit: CELL_BYTES, lines });
      } else if (space === 'storage' && type.kind === 'array' && stores.length > 0) {
        if (stores.some((store) => steered.has(store))) continue;
        const count = type.count ?? Math.floor(bytesOf(variable) / type.stride);
        this.marks.set(variable, { states: new Uint8Array(count), unit: type.stride });
      }
    }
  }

  markerFor(
    access: Access,
    writes: boolean,
  ): ((warp: Warp, addresses: Int32Array, skipped: number) => void) | undefined {
    const marks = this.marks.get(access.place.variable);
    if (!marks) return;
    const { states, unit, lines } = marks;
    const offsets = offsetsOf(access, CELL_BYTES);
    const state = writes ? WRITTEN : READ;
    return ({ lanes, laneCount }, addresses, skipped) => {
      for (let i = 0; i < laneCount; i++) {
        if ((skipped >>> lanes[i]) & 1) continue;
        for (let part = 0; part < offsets.length; part++) {
          const at = ((addresses[lanes[i]] + offsets[part]) / unit) | 0;
          if (states[at] >= state) continue;
          states[at] = state;
          if (lines) lines[at] = access.at.line;
        }
      }
    };
  }

  private listed(states: Uint8Array, state: number, name: (at: number) => string): string {
    const names: string[] = [];
    for (let at = states.indexOf(state); at >= 0; at = states.indexOf(state, at + 1)) {
      if (names.length === MOST_NAMED)
        return `${names.slice(0, 2).join(', ')} … \`${name(states.lastIndexOf(state))}\``;
      names.push(`\`${name(at)}\``);
    }
    return names.join(', ');
  }

  endGroup(group: number): void {
    for (const [variable, { states, lines }] of this.marks) {
      if (!lines) continue;
      const first = states.indexOf(READ);
      if (first >= 0) {
        const cells = this.listed(states, READ, (cell) => nameAt(variable, cell * CELL_BYTES));
        const count = states.filter((state) => state === READ).length;
        const values = { cells, count, line: String(lines[first]), group: String(group) };
        this.warnings.push(t('neverWritten', this.wording.with(values)));
        this.marks.delete(variable);
      }
      states.fill(UNTOUCHED);
    }
  }

  /** Outputs can be judged only if every group was followed. */
  list(isComplete: boolean, guessedLengths: number[] = []): string[] {
    const outputs = [...this.marks].filter(([, { lines }]) => isComplete && !lines);
    const gaps = outputs.flatMap(([{ name, binding = -1 }, { states }]) => {
      const count = states.reduce((sum, state) => sum + Number(state === UNTOUCHED), 0);
      // A launch that is too small, or a wrong guard, starts at the beginning and misses the end.
      // A wrong index, such as `2 * i`, leaves half or more. Smaller gaps are usually meant,
      // such as the border of a grid or one triangle of a symmetric matrix.
      const fallsShort =
        states.at(-1) === UNTOUCHED && (states[0] !== UNTOUCHED || count === states.length);
      if (guessedLengths.includes(binding) && count < states.length) return [];
      if (!fallsShort && 2 * count < states.length) return [];
      const cells = this.listed(states, UNTOUCHED, (at) => `${name}[${at}]`);
      return t('leftUnwritten', this.wording.with({ name, cells, count, total: states.length }));
    });
    return [...this.warnings, ...gaps];
  }
}
