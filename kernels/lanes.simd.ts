// AssemblyScript shared by the WebAssembly stand-ins. An address is a count of bytes.

/** a × b + c in four lanes: one instruction where the browser has relaxed SIMD. */
export function madd(a: v128, b: v128, c: v128): v128 {
  if (ASC_FEATURE_RELAXED_SIMD) return f32x4.relaxed_madd(a, b, c);
  return f32x4.add(f32x4.mul(a, b), c);
}

export function sumOfLanes(four: v128): f32 {
  const pairs = f32x4.add(four, f32x4.shuffle(four, four, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** For whole numbers from 0 to 2²³, which end up in the low bits of the sum. Quicker than converting. */
export function whole(values: v128): v128 {
  const shift = f32x4.splat(8388608);
  return i32x4.sub(f32x4.add(values, shift), shift);
}

export function mix(from: v128, to: v128, part: v128): v128 {
  return f32x4.add(from, f32x4.mul(part, f32x4.sub(to, from)));
}
