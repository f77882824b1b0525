// random.wgsl in AssemblyScript, bit for bit.

export function hash(value: u32): u32 {
  const state = value * 747796405 + 2891336453;
  const word = ((state >> ((state >> 28) + 4)) ^ state) * 277803737;
  return (word >> 22) ^ word;
}

/** Draws `counter` to `counter` + 3 of a stream. */
export function fourDraws(key: u32, counter: u32): v128 {
  const values = i32x4.add(i32x4.splat(key + counter), i32x4(0, 1, 2, 3));
  const state = i32x4.add(i32x4.mul(values, i32x4.splat(747796405)), i32x4.splat(<u32>2891336453));
  // Lanes cannot shift by different amounts, so each bit of the amount gets a step of its own.
  let shifted = i32x4.shr_u(state, 4);
  shifted = v128.bitselect(i32x4.shr_u(shifted, 8), shifted, i32x4.shr_s(state, 31));
  shifted = v128.bitselect(i32x4.shr_u(shifted, 4), shifted, i32x4.shr_s(i32x4.shl(state, 1), 31));
  shifted = v128.bitselect(i32x4.shr_u(shifted, 2), shifted, i32x4.shr_s(i32x4.shl(state, 2), 31));
  shifted = v128.bitselect(i32x4.shr_u(shifted, 1), shifted, i32x4.shr_s(i32x4.shl(state, 3), 31));
  const word = i32x4.mul(v128.xor(shifted, state), i32x4.splat(277803737));
  const top = i32x4.shr_u(v128.xor(i32x4.shr_u(word, 22), word), 8);
  return f32x4.mul(f32x4.convert_i32x4_s(top), f32x4.splat(1 / 16777216.0));
}
