// The faults that show the moment a warp commits them. Both the checker and the recording machine
// meet these, and report them in the same words and under the same keys.
import { flatten, isRegister, NULL_NAME } from '$lib/compiler';
import type { Barrier, Place, Position, Program, Subscript, Trap } from '$lib/compiler';
import { FATAL, findingOf, Findings, type Finding, type Witness } from './findings';
import { t } from './messages';
import type { Wording } from './words';

/** An index outside its array. */
export interface Stray {
  place: Place;
  subscript: Subscript;
  index: number;
  count: number;
  writes: boolean;
}

/** Where a finding shows in the trace that is being recorded. */
type Moment = Partial<Pick<Finding, 'step' | 'events'>>;

export class Faults {
  readonly findings = new Findings();
  /** Set by a finding that ends the launch. */
  stopped = false;

  constructor(
    private readonly program: Program,
    private readonly wording: Wording,
  ) {}

  stray(witness: Witness, stray: Stray, moment?: Moment): void {
    const { at } = witness;
    this.findings.add(`bounds ${at.line}`, () => {
      const { place, index, count, writes } = stray;
      if (place.variable.name === NULL_NAME) {
        const message = t('nullPointer', this.wording.with({ item: this.wording.who(witness) }));
        return { ...findingOf('out-of-bounds', message, [witness]), ...moment };
      }
      if (place.variable.texture)
        return {
          ...findingOf('out-of-bounds', this.offTexture(witness, stray), [witness]),
          ...moment,
        };
      const name = place.variable.name || this.program.source.slice(at.start, at.end);
      const what = t(
        writes ? 'writeOutOfBounds' : 'readOutOfBounds',
        this.wording.with({
          item: this.wording.who(witness),
          name,
          index: String(index),
          last: String(count - 1),
        }),
      );
      const unconfined = this.program.rules.confinesAccesses
        ? []
        : t('unconfined', this.wording.with());
      const message = [what, unconfined, this.strayAdvice(stray)].flat().join(' ');
      return { ...findingOf('out-of-bounds', message, [witness]), ...moment };
    });
  }

  private offTexture(witness: Witness, { place, subscript, index, count, writes }: Stray): string {
    const axis = ['y', 'x'][place.subscripts.indexOf(subscript)];
    const values = { item: this.wording.who(witness), name: place.variable.name };
    const range = { axis, index: String(index), last: String(count - 1) };
    if (!axis) return t('noSuchLevel', this.wording.with({ ...values, index: range.index }));
    return t(
      writes ? 'storeOffTexture' : 'loadOffTexture',
      this.wording.with({ ...values, ...range }),
    );
  }

  private strayAdvice({ place, subscript, index }: Stray): string | [] {
    const { wording } = this;
    if (index >= 2 ** 31)
      return t(
        'wrapsRound',
        wording.with({ index: String(index), below: String(2 ** 32 - index) }),
      );
    if (index < 0) return t('belowZero', wording.with());
    // Only the count of a buffer's own array is unknown until the launch.
    if (!isRegister(subscript.count) || !isRegister(subscript.index)) return [];
    const { name, type } = place.variable;
    const array = type.kind === 'struct' ? `${name}.${type.members.at(-1)?.name}` : name;
    const length = wording.language === 'wgsl' ? `arrayLength(&${array})` : 'n';
    const waits = flatten(this.program.body).some(({ op }) => op === 'barrier');
    return t(waits ? 'guardBesideBarrier' : 'guard', wording.with({ length }));
  }

  diverge(group: number, barrier: Barrier, arrived: number, size: number, moment?: Moment): void {
    const { at, lanes } = barrier;
    this.findings.add(`barrier ${at.start}`, () => {
      const key = lanes === undefined ? 'barrierDivergence' : 'laneDivergence';
      const message = t(key, this.wording.with({ arrived, size, group: String(group) }));
      return { ...findingOf('barrier-divergence', message, [{ group, item: 0, at }]), ...moment };
    });
  }

  trap(group: number, item: number, { condition, alignment, at }: Trap, moment?: Moment): void {
    const values = { item: this.wording.who({ group, item }), condition, bytes: alignment ?? 0 };
    const message = t(
      alignment ? 'misaligned' : condition ? 'assertionFails' : 'trapped',
      this.wording.with(values),
    );
    this.stop({
      ...findingOf(alignment ? 'out-of-bounds' : 'assertion', message, [{ group, item, at }]),
      ...moment,
    });
  }

  /** Ends a launch that has taken too many steps. `at` is the loop to blame, if there is one. */
  overrun(
    reason: 'stepLimit' | 'stepLimitNoLoop' | 'workLimit' | 'uncheckedLoop',
    limit: number,
    group: number,
    at: Position,
    moment?: Moment,
  ): void {
    const message = t(reason, this.wording.with({ group: String(group), limit }));
    this.stop({ ...findingOf('step-limit', message, [{ group, item: 0, at }]), ...moment });
  }

  stop(finding: Finding): void {
    this.stopped = true;
    this.findings.add(FATAL, () => finding);
  }
}
