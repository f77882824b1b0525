
// 0 hashes a counter. 1 steps a shift register once for each draw,
// and 2 makes it leap 32 steps, so that every bit is new.
override GENERATOR = 0u;

// Up to 25 steps of the register x^32 + x^7 + x^6 + x^2 + 1 at once.
fn leap(bits: u32, steps: u32) -> u32 {
  let fresh = bits ^ (bits >> 2) ^ (bits >> 6) ^ (bits >> 7);
  return (bits >> steps) | (fresh << (32 - steps));
}

var<private> state: u32;

fn nextBits() -> u32 {
  if (GENERATOR == 0) {
    state++;
    return hash(state - 1);
  }
  if (GENERATOR == 1) {
    state = leap(state, 1);
  } else {
    state = leap(leap(state, 16), 16);
  }
  return state;
}

// In [0, 1).
fn nextShare() -> f32 {
  return f32(nextBits() >> 8) / 16777216.0;
}
