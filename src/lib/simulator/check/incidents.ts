// Hears from generated code when a work-item does something wrong or suspect, and puts it into words.
import { formatOutput, type Constant, type Instruction, type Print } from '$lib/compiler';
import type { Program, Trap, Triple, Views } from '$lib/compiler';
import type { Faults } from '../faults';
import { findingOf } from '../findings';
import { MOST_PRINTS, type Printed } from '../report';
import type { Wording } from '../words';
import type { Access } from './access-kinds';
import type { Clock } from './clock';
import { nameAt } from './conflicts';
import type { Hazard } from './hazards';
import type { Host } from './lane-code';
import { t } from './messages';
import type { Probe } from './probes';

const MOST_WARNINGS = 10;

interface Listeners {
  probes: Map<Instruction, Probe>;
  clock: Clock;
  faults: Faults;
  wording: Wording;
  warpWidth: number;
}

export class Incidents implements Host {
  readonly memories: Views[];
  readonly arena: Views;
  readonly defined?: Views;
  readonly groupId: Int32Array;
  readonly workgroups: Triple;
  /** By kind and line. */
  readonly warnings = new Map<string, string>();
  readonly output: Printed[] = [];
  /** What has been dealt with, so that a fault in a loop costs little after the first time. */
  private readonly known = new Set<unknown>();

  constructor(
    private readonly program: Program,
    memory: Pick<Host, 'memories' | 'arena' | 'defined' | 'groupId' | 'workgroups'>,
    private readonly listeners: Listeners,
  ) {
    ({ memories: this.memories, arena: this.arena, defined: this.defined } = memory);
    ({ groupId: this.groupId, workgroups: this.workgroups } = memory);
  }

  private isNew(what: unknown): boolean {
    return !this.known.has(what) && Boolean(this.known.add(what));
  }

  private who(item: number): string {
    return this.listeners.wording.who({ group: this.listeners.clock.group, item });
  }

  stray(access: Access, nth: number, item: number, index: number, count: number): number {
    const { probes, clock, faults, warpWidth } = this.listeners;
    const { place, at, op } = access;
    const subscript = place.subscripts[nth];
    const probe = probes.get(access);
    if (probe) probe.strays |= 1 << (item % warpWidth);
    // An index that is out of range is fault enough, whatever the cell that stands in for it holds.
    this.known.add(access);
    if (this.isNew(subscript)) {
      const writes = op === 'store' || (op === 'atomic' && access.operation !== 'load');
      faults.stray({ group: clock.group, item, at }, { place, subscript, index, count, writes });
    }
    return Math.max(0, Math.min(index, count - 1));
  }

  unwritten(access: Access, item: number, byte: number): void {
    if (!this.isNew(access)) return;
    const { clock, faults, wording } = this.listeners;
    const { at, place } = access;
    const { variable } = place;
    faults.findings.add(`uninitialised ${variable.id}`, () => {
      const key = variable.space === 'workgroup' ? 'unwrittenShared' : 'unwrittenOwn';
      const message = t(key, wording.with({ item: this.who(item), cell: nameAt(variable, byte) }));
      const bytes = { variable: variable.id, start: byte, end: byte + 1, writes: false };
      return findingOf('uninitialised', message, [{ group: clock.group, item, at, access: bytes }]);
    });
  }

  private warn(key: string, message: string): void {
    if (this.warnings.size < MOST_WARNINGS && !this.warnings.has(key))
      this.warnings.set(key, message);
  }

  hazard(hazard: Hazard, item: number, a: Constant, b: Constant): void {
    if (!this.isNew(hazard)) return;
    const { kind, line, compute } = hazard;
    if (kind === 'testsNaN' && this.warnings.size > 0) return;
    const { wording } = this.listeners;
    const values = { line: String(line), item: this.who(item), name: compute.operation };
    const operands = { a: wording.number(a), b: wording.number(b) };
    this.warn(`${kind} ${line}`, t(kind, wording.with({ ...values, ...operands })));
  }

  /** Speaks only if nothing has yet explained where such a value came from. */
  notFinite({ at, place }: Access, item: number, byte: number, value: number): void {
    if (this.warnings.size > 0) return;
    const key = this.program.rules.language === 'wgsl' ? 'notFinite' : 'notANumber';
    const cell = nameAt(place.variable, byte);
    const values = {
      line: String(at.line),
      item: this.who(item),
      cell,
      value: this.listeners.wording.number(value),
    };
    this.warn(key, t(key, this.listeners.wording.with(values)));
  }

  print({ format, at }: Print, item: number, values: Constant[]): void {
    const { clock, wording } = this.listeners;
    if (this.output.length < MOST_PRINTS)
      this.output.push({
        text: formatOutput(format, values),
        line: at.line,
        group: clock.group,
        item,
      });
    else if (this.isNew('print'))
      this.warn('print', t('outputCut', wording.with({ limit: MOST_PRINTS })));
  }

  trap(trap: Trap, item: number): void {
    this.listeners.faults.trap(this.listeners.clock.group, item, trap);
  }
}
