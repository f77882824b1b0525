// survey.wgsl for a CPU, in AssemblyScript. Eight neighbouring places share each pixel of a block.
import { madd } from '../lanes.simd';

const COLUMNS: i32 = 8;

export function run(
  begin: i32,
  end: i32,
  patches: usize,
  field: usize,
  counts: usize,
  centres: usize,
  nudges: usize,
  scores: usize,
  bests: usize,
  blocks: i32,
  side: i32,
  nudgeCount: i32,
  across: i32,
  down: i32,
  luck: f32,
  scratch: usize,
): void {
  const bytes = 4 * across * down;
  const totals = scratch + 16 * COLUMNS;
  for (let copy = begin; copy < end; copy++) {
    const first = copy * blocks;
    const last = first + load<i32>(counts + 4 * copy);
    for (let block = first; block < last; block++) {
      const patch = patches + 16 * side * side * block;
      match(scores + bytes * block, patch, field, side, across, down, luck, scratch);
    }
    for (let nudge = 0; nudge < nudgeCount; nudge++) {
      const map = nudges + 16 * nudge;
      memory.fill(totals, 0, bytes);
      for (let block = first; block < last; block++) {
        const x = load<f32>(centres + 8 * block);
        const y = load<f32>(centres + 8 * block, 4);
        const left = <i32>floor(load<f32>(map) * x + load<f32>(map, 8) * y + 0.5);
        const top = <i32>floor(load<f32>(map, 4) * x + load<f32>(map, 12) * y + 0.5);
        vote(totals, scores + bytes * block, left, top, across, down);
      }
      keepBest(bests + 12 * (copy * nudgeCount + nudge), totals, across, down);
    }
  }
}

function match(
  to: usize,
  patch: usize,
  field: usize,
  side: i32,
  across: i32,
  down: i32,
  luck: f32,
  sums: usize,
): void {
  const width = across + side;
  for (let y = 0; y < down; y++) {
    for (let left = 0; left < across; left += COLUMNS) {
      // The last eight may read a little past the field, into sums that are not used.
      slide(sums, patch, field + 16 * (y * width + left), side, width);
      for (let x = 0; x < min(COLUMNS, across - left); x++, to += 4) {
        const sum = sums + 16 * x;
        const texture = max<f32>(0, abs(load<f32>(sum)) - luck);
        store<f32>(to, texture + load<f32>(sum, 4) + load<f32>(sum, 8) + load<f32>(sum, 12));
      }
    }
  }
}

function slide(sums: usize, patch: usize, at: usize, side: i32, width: i32): void {
  const zero = f32x4.splat(0);
  // prettier-ignore
  let s0 = zero, s1 = zero, s2 = zero, s3 = zero, s4 = zero, s5 = zero, s6 = zero, s7 = zero;
  for (let y = 0; y < side; y++, at += 16 * (width - side)) {
    for (const end = patch + 16 * side; patch < end; patch += 16, at += 16) {
      const pixel = v128.load(patch);
      s0 = madd(pixel, v128.load(at), s0);
      s1 = madd(pixel, v128.load(at, 16), s1);
      s2 = madd(pixel, v128.load(at, 32), s2);
      s3 = madd(pixel, v128.load(at, 48), s3);
      s4 = madd(pixel, v128.load(at, 64), s4);
      s5 = madd(pixel, v128.load(at, 80), s5);
      s6 = madd(pixel, v128.load(at, 96), s6);
      s7 = madd(pixel, v128.load(at, 112), s7);
    }
  }
  v128.store(sums, s0);
  v128.store(sums, s1, 16);
  v128.store(sums, s2, 32);
  v128.store(sums, s3, 48);
  v128.store(sums, s4, 64);
  v128.store(sums, s5, 80);
  v128.store(sums, s6, 96);
  v128.store(sums, s7, 112);
}

/** Adds a block's scores to the total of every shift that leaves it inside the image. */
function vote(totals: usize, scores: usize, left: i32, top: i32, across: i32, down: i32): void {
  const bytes = 4 * max(0, across - abs(left));
  for (let y = max(0, -top); y < min(down, down - top); y++) {
    let to = totals + 4 * (y * across + max(0, -left));
    let from = scores + 4 * ((y + top) * across + max(0, left));
    const end = to + bytes;
    for (; to + 16 <= end; to += 16, from += 16)
      v128.store(to, f32x4.add(v128.load(to), v128.load(from)));
    for (; to < end; to += 4, from += 4) store<f32>(to, load<f32>(to) + load<f32>(from));
  }
}

function keepBest(best: usize, totals: usize, across: i32, down: i32): void {
  let most: f32 = 0;
  let at = 0;
  for (let place = 0; place < across * down; place++) {
    const score = load<f32>(totals + 4 * place);
    if (score <= most) continue;
    most = score;
    at = place;
  }
  store<f32>(best, most);
  store<f32>(best, <f32>(at % across), 4);
  store<f32>(best, <f32>(at / across), 8);
}
