
// 0 is tanh, 1 is four straight lines, and 2 is a plain clamp.
override SQUASH = 0u;

fn squash(x: f32) -> f32 {
  if (SQUASH == 2) { return clamp(x, -1, 1); }
  if (SQUASH == 1) {
    // Each slope is a power of two: a shift, in fixed point.
    let a = abs(x);
    let steep = min(a, a / 2 + 0.25);
    let shallow = min(a / 8 + 0.6875, 1);
    return sign(x) * min(steep, shallow);
  }
  // Some GPUs give NaN for the tanh of a large number.
  return tanh(clamp(x, -10, 10));
}
