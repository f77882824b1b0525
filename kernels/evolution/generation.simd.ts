// generation.wgsl for a CPU, in AssemblyScript: four genes at a time, with the same draws.
import { fourDraws, hash } from '../de/random.simd';
import { score } from './network.simd';

export function run(
  begin: u32,
  end: u32,
  parents: usize,
  layers: usize,
  table: usize,
  genomes: usize,
  errors: usize,
  history: usize,
  changed: usize,
  size: u32,
  genes: u32,
  depth: u32,
  patterns: u32,
  seed: u32,
  generation: u32,
  slot: u32,
  f: f32,
  cr: f32,
  bound: f32,
  widest: u32,
  squash: u32,
  trial: usize,
): void {
  const bytes = 4 * genes;
  const signal = trial + 4 * ((genes + 3) & ~3);
  for (let me = begin; me < end; me++) {
    const key = hash(hash(hash(seed) + generation) + me);
    if (generation == 0) sow(trial, genes, key, min<f32>(1, bound));
    else breed(trial, parents, me, size, genes, key, f, cr, bound);
    const error = score(trial, layers, table, depth, patterns, widest, squash, signal);
    const won = generation == 0 || error <= load<f32>(errors + 4 * me);
    if (won) store<f32>(errors + 4 * me, error);
    store<f32>(history + 4 * (slot * size + me), load<f32>(errors + 4 * me));
    const wonLast = load<u32>(changed + 4 * me) == 1;
    store<u32>(changed + 4 * me, <u32>won);
    if (won || wonLast)
      memory.copy(genomes + me * bytes, won ? trial : parents + me * bytes, bytes);
  }
}

function sow(trial: usize, genes: u32, key: u32, spread: f32): void {
  for (let gene: u32 = 0; gene < genes; gene += 4) {
    const draws = fourDraws(key, gene);
    const centred = f32x4.sub(f32x4.add(draws, draws), f32x4.splat(1));
    v128.store(trial + 4 * gene, f32x4.mul(f32x4.splat(spread), centred));
  }
}

function breed(
  trial: usize,
  parents: usize,
  me: u32,
  size: u32,
  genes: u32,
  key: u32,
  f: f32,
  cr: f32,
  bound: f32,
): void {
  // As in partners.wgsl, each draw steps over the places already taken.
  const a = hash(key) % (size - 1);
  let b = hash(key + 1) % (size - 2);
  let c = hash(key + 2) % (size - 3);
  if (b >= a) b++;
  if (c >= min(a, b)) c++;
  if (c >= max(a, b)) c++;
  const mine = parents + 4 * genes * me;
  const base = parents + 4 * genes * ((me + 1 + a) % size);
  const plus = parents + 4 * genes * ((me + 1 + b) % size);
  const minus = parents + 4 * genes * ((me + 1 + c) % size);
  const forced = hash(key + 3) % genes;

  for (let gene: u32 = 0, at: u32 = 0; gene < genes; gene += 4, at += 16) {
    const difference = f32x4.sub(v128.load(plus + at), v128.load(minus + at));
    const mutant = f32x4.add(v128.load(base + at), f32x4.mul(f32x4.splat(f), difference));
    const crosses = v128.or(
      f32x4.lt(fourDraws(key, 4 + gene), f32x4.splat(cr)),
      i32x4.eq(i32x4(0, 1, 2, 3), i32x4.splat(forced - gene)),
    );
    const value = v128.bitselect(mutant, v128.load(mine + at), crosses);
    v128.store(trial + at, f32x4.pmin(f32x4.pmax(value, f32x4.splat(-bound)), f32x4.splat(bound)));
  }
}
