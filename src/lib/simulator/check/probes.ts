// A probe watches one place in the source that touches memory which work-items share. Generated
// code leaves each lane's address with it, and it hands them to the meter, the shadow and the usage.
import { partsOf, SCALAR_BYTES, type DataType, type Variable } from '$lib/compiler';
import type { Warp } from '../lockstep/warp';
import { onlyReads, type Access, type AccessKind, type AccessKinds } from './access-kinds';
import { sharedSpaceOf, type Clock } from './clock';
import { alignmentOf, type Conflicts, type Party } from './conflicts';
import { Meter, offsetsOf, Scratch, type Model } from './meters';
import { Shadow, type Touch } from './shadow';
import type { Tally } from './tally';
import type { Usage } from './usage';
import { zeros } from './zeros';

/** A tag holds a party's number above these bits, and within them a hash of the loops' turns. */
const TURN_BITS = 10;
const TURN_MASK = (1 << TURN_BITS) - 1;

export class Probe {
  readonly addresses = zeros(32);
  /** Lanes whose index was out of range. They have a finding of their own, and take part in no race. */
  strays = 0;
  /** Lanes whose atomic store wrote what the cell already held. */
  unchanged = 0;
  /** The loops around the access, as positions in `Warp.turns`. */
  loops: number[] = [];
  readonly touches: { touch: Touch; party: number }[] = [];
  /** The warp under observation, and the hash of its turns. */
  firstItem = 0;
  turn = 0;

  constructor(
    private readonly meter: Meter,
    private readonly shadow: Shadow,
    private readonly mark?: (warp: Warp, addresses: Int32Array, skipped: number) => void,
  ) {}

  observe(warp: Warp): void {
    const { addresses, strays } = this;
    this.meter.measure(warp, addresses);
    this.mark?.(warp, addresses, strays);
    this.firstItem = warp.firstItem;
    this.turn = 0;
    for (const loop of this.loops) this.turn = (this.turn * 37 + warp.turns[loop]) & TURN_MASK;
    for (const { touch, party } of this.touches)
      this.shadow.touch(touch, warp, addresses, strays, (party << TURN_BITS) | this.turn);
    this.strays = this.unchanged = 0;
  }
}

/** The vector that holds a byte of a type. Any element of an array will do, as all are alike. */
function vectorAt(type: DataType, byte: number): DataType | undefined {
  if (type.kind === 'array') return vectorAt(type.element, byte % type.stride);
  if (type.kind !== 'struct') return type.kind === 'vector' ? type : undefined;
  const member = type.members.findLast(({ offset }) => offset <= byte);
  return member && vectorAt(member.type, byte - member.offset);
}

/** WGSL lets a write to one component of a vector touch the whole of it. */
function vectorWrittenInPart(access: Access): DataType | undefined {
  if (access.op !== 'store' || access.parts.length !== 1) return;
  return vectorAt(access.place.variable.type, access.place.offset);
}

/** What the probes of a launch share. */
export interface Watchers {
  kinds: AccessKinds;
  clock: Clock;
  tally: Tally;
  model: Model;
  conflicts: Conflicts;
  usage: Usage;
  /** Whether a write to part of a vector may touch the rest. */
  spills: boolean;
  hasLaneBarriers: boolean;
}

/** Makes the probes for all the accesses to one variable of `bytes` bytes. */
export function watchVariable(
  variable: Variable,
  bytes: number,
  accesses: Access[],
  { kinds, clock, tally, model, conflicts, usage, spills, hasLaneBarriers }: Watchers,
): { probes: Probe[]; shadow: Shadow } {
  const granule = accesses
    .flatMap(partsOf)
    .reduce((least, { scalar }) => Math.min(least, SCALAR_BYTES[scalar]), 8);
  const vectors = accesses.map((access) => (spills ? vectorWrittenInPart(access) : undefined));
  const allKinds = accesses.map((access) => kinds.of(access));
  if (vectors.some(Boolean)) allKinds.push('spill');
  const order = clock[sharedSpaceOf(variable)];
  const shadow = new Shadow(clock, order, bytes, granule, allKinds, hasLaneBarriers);
  const scratch = new Scratch(bytes, model.warpWidth);
  const parties: Party[] = [];

  function addTouch(probe: Probe, access: Access, kind: AccessKind, vector?: DataType): void {
    const records = shadow.recordsFor(kind);
    if (!records) return;
    const party: Party = { access, kind, vector };
    // Each pair is reported once within a group, and once more if it also clashes across groups.
    const reported = new Set<number>();
    const report: Touch['report'] = (item, byte, stamp, tag) => {
      const number = tag >>> TURN_BITS;
      const pair = 2 * number + Number(stamp < order.foreign);
      if (reported.has(pair)) return;
      // Any number of work-items may raise one flag, in any order.
      const isSame = (probe.unchanged >>> (item - probe.firstItem)) & 1;
      if (isSame && kind === 'store' && parties[number].kind === 'store') return;
      reported.add(pair);
      const inOneTurn = (tag & TURN_MASK) === probe.turn;
      conflicts.report({ earlier: parties[number], stamp, later: party, item, byte, inOneTurn });
    };
    const offsets = vector
      ? Array.from({ length: vector.size / granule }, (_, i) => i * granule)
      : offsetsOf(access, granule);
    const { rivals, own } = records;
    const touch = { rivals, own, offsets, alignment: alignmentOf(vector), report };
    probe.touches.push({ touch, party: parties.push(party) - 1 });
  }

  const probes = accesses.map((access, nth) => {
    const kind = kinds.of(access);
    const mark = usage.markerFor(access, !onlyReads(kind));
    const probe = new Probe(new Meter(access, scratch, model, tally), shadow, mark);
    addTouch(probe, access, kind);
    if (vectors[nth]) addTouch(probe, access, 'spill', vectors[nth]);
    return probe;
  });
  return { probes, shadow };
}
