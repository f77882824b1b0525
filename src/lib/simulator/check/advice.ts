// Chooses the advice for a race or a dependence on the order of atomics. Each piece must be
// something that the reader's language can do, and that mends this very case.
import { isFloat, partsOf } from '$lib/compiler';
import type { Language, Wording } from '../words';
import { isPlain, onlyReads, type Access } from './access-kinds';
import { inOneWarp } from './clock';
import type { Party } from './conflicts';
import { t, type MessageKey } from './messages';
import type { Outline } from './outline';

export type Side = Party & { group: number; item: number };

interface Facts {
  first: Side;
  second: Side;
  /** The loops around the two had turned equally often. */
  inOneTurn: boolean;
  /** The write, if both accesses belong to one read, change and write of a cell. */
  update?: Access;
  /** A barrier lay between them, but one for the other kind of memory. */
  pastOtherBarrier: boolean;
}

const BARRIERS: Record<Language, Record<'workgroup' | 'storage', string>> = {
  wgsl: { workgroup: 'workgroupBarrier()', storage: 'storageBarrier()' },
  cuda: { workgroup: '__syncthreads()', storage: '__syncthreads()' },
  opencl: { workgroup: 'barrier(CLK_LOCAL_MEM_FENCE)', storage: 'barrier(CLK_GLOBAL_MEM_FENCE)' },
};

function forLostUpdate(update: Access, language: Language): MessageKey[] {
  if (update.op === 'atomic') return ['loadThenStore'];
  if (update.place.variable.texture) return ['lostUpdate', 'noTextureAtomics'];
  if (isFloat(partsOf(update)[0].scalar) && language !== 'cuda')
    return ['lostUpdate', 'needsReduction'];
  return ['lostUpdate', language === 'wgsl' ? 'needsAtomicType' : 'needsAtomic'];
}

function acrossGroups(sides: Side[]): MessageKey {
  if (sides.some(({ kind }) => onlyReads(kind))) return 'readInLaterLaunch';
  const overwrites = sides.filter(({ kind }) => kind === 'store' || kind === 'write');
  return overwrites.length === 1 ? 'resetBeforeLaunch' : 'betweenGroups';
}

function withinGroup(
  { first, second, inOneTurn }: Facts,
  outline: Outline,
  language: Language,
): MessageKey[] {
  const [a, b] = [first.access, second.access];
  const oneStatement = outline.inOneStatement(a, b);
  if (oneStatement && inOneTurn) {
    if (!onlyReads(first.kind) && !onlyReads(second.kind)) return ['sameCell'];
    return [outline.isInLoopWithoutBarrier(a) ? 'splitInLoop' : 'splitStatement'];
  }
  const nextTurn = outline.shareLoop(a, b) && (oneStatement || outline.hasBarrierBetween(a, b));
  if (!nextTurn && outline.hasBarrierBetween(a, b)) return ['barrierSkipped'];
  const keys: MessageKey[] = [nextTurn ? 'needsBarrierInLoop' : 'needsBarrier'];
  if (outline.isInBranch(a) || outline.isInBranch(b)) keys.push('outsideBranch');
  if (language === 'cuda' && inOneWarp(first.item, second.item)) keys.push('warpNotInStep');
  return keys;
}

function choose(facts: Facts, outline: Outline, language: Language): MessageKey[] {
  const { first, second, update } = facts;
  const oneGroup = first.group === second.group;
  if (first.vector ?? second.vector) return ['partsOfVector'];
  if (oneGroup && facts.pastOtherBarrier && first.access.place.variable.texture)
    return ['wrongBarrierForTexture'];
  if (oneGroup && facts.pastOtherBarrier)
    return [
      first.access.place.variable.space === 'storage'
        ? 'wrongBarrierForStorage'
        : 'wrongBarrierForWorkgroup',
    ];
  // Work-items may also hand a cell on from one turn of a loop to the next, which is no sum.
  if (update && (!oneGroup || facts.inOneTurn || update.op === 'atomic'))
    return forLostUpdate(update, language);
  if (first.kind === 'snapshot' || second.kind === 'snapshot')
    return [oneGroup ? 'notFinalYet' : 'notFinalInLaunch'];
  if (first.kind === 'store' && second.kind === 'store') return ['lastStoreWins'];

  const [sooner, later] = [first, second].sort((a, b) => a.access.at.start - b.access.at.start);
  const keys: MessageKey[] = [];
  if (isPlain(first.kind) !== isPlain(second.kind)) keys.push('atomicAndPlain');
  if (onlyReads(sooner.kind) && later.kind === 'add') keys.push('useReturnedValue');
  return [
    ...keys,
    ...(oneGroup ? withinGroup(facts, outline, language) : [acrossGroups([first, second])]),
  ];
}

export function adviceFor(facts: Facts, outline: Outline, wording: Wording): string[] {
  const { language } = wording;
  const { access } = facts.first;
  const { space, texture } = access.place.variable;
  const inBuffer = space === 'storage';
  const values = {
    barrier: texture ? 'textureBarrier()' : BARRIERS[language][inBuffer ? 'storage' : 'workgroup'],
    otherBarrier: BARRIERS[language][inBuffer ? 'workgroup' : 'storage'],
    atomicAdd: language === 'opencl' ? 'atomic_add' : 'atomicAdd',
    atomicMax: language === 'opencl' ? 'atomic_max' : 'atomicMax',
    type: partsOf(access)[0].scalar,
  };
  return choose(facts, outline, language).map((key) => t(key, wording.with(values)));
}
