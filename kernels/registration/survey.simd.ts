// survey.wgsl for a CPU, in AssemblyScript: twelve neighbouring shifts share each edge.
import { madd } from '../lanes.simd';

const COLUMNS: u32 = 12;

export function run(
  begin: u32,
  end: u32,
  edges: usize,
  field: usize,
  maps: usize,
  bests: usize,
  count: u32,
  across: u32,
  down: u32,
  margin: u32,
  scratch: usize,
): void {
  const width = across + 2 * margin;
  const sums = scratch;
  const turned = sums + 8 * COLUMNS;
  for (let pose = begin; pose < end; pose++) {
    turn(turned, edges, count, maps + 16 * pose, width, margin);
    const best = bests + 8 * pose * across;
    memory.fill(best, 0, 8 * across);
    for (let y: u32 = 0; y < down; y++) {
      for (let left: u32 = 0; left < across; left += COLUMNS) {
        // The last twelve may read a little past the field, into sums that are not used.
        slide(sums, turned, turned + 12 * count, field + 8 * (y * width + left));
        for (let x = left; x < min(left + COLUMNS, across); x++) {
          const score = load<f32>(sums + 8 * (x - left)) + load<f32>(sums + 8 * (x - left), 4);
          if (score <= load<f32>(best + 8 * x)) continue;
          store<f32>(best + 8 * x, score);
          store<f32>(best + 8 * x, <f32>y, 4);
        }
      }
    }
  }
}

/** Writes each edge's vector and then its offset into the field. */
function turn(to: usize, edges: usize, count: u32, map: usize, width: u32, margin: u32): void {
  const a = load<f32>(map);
  const c = load<f32>(map, 4);
  const b = load<f32>(map, 8);
  const d = load<f32>(map, 12);
  for (let edge = edges; edge < edges + 16 * count; edge += 16, to += 12) {
    const x = <u32>(a * load<f32>(edge) + b * load<f32>(edge, 4) + <f32>margin + 0.5);
    const y = <u32>(c * load<f32>(edge) + d * load<f32>(edge, 4) + <f32>margin + 0.5);
    const u = load<f32>(edge, 8);
    const v = load<f32>(edge, 12);
    const gx = d * u - c * v;
    const gy = a * v - b * u;
    const strength = (u * u + v * v) / (gx * gx + gy * gy);
    store<f32>(to, (gx * gx - gy * gy) * strength);
    store<f32>(to, 2 * gx * gy * strength, 4);
    store<u32>(to, 8 * (y * width + x), 8);
  }
}

function slide(sums: usize, turned: usize, end: usize, field: usize): void {
  const zero = f32x4.splat(0);
  // prettier-ignore
  let s0 = zero, s1 = zero, s2 = zero, s3 = zero, s4 = zero, s5 = zero;
  for (; turned < end; turned += 12) {
    const edge = v128.load64_splat(turned);
    const at = field + load<u32>(turned, 8);
    s0 = madd(edge, v128.load(at), s0);
    s1 = madd(edge, v128.load(at, 16), s1);
    s2 = madd(edge, v128.load(at, 32), s2);
    s3 = madd(edge, v128.load(at, 48), s3);
    s4 = madd(edge, v128.load(at, 64), s4);
    s5 = madd(edge, v128.load(at, 80), s5);
  }
  v128.store(sums, s0);
  v128.store(sums, s1, 16);
  v128.store(sums, s2, 32);
  v128.store(sums, s3, 48);
  v128.store(sums, s4, 64);
  v128.store(sums, s5, 80);
}
