
// A complex number is a vec2f: (real, imaginary).
fn times(a: vec2f, b: vec2f) -> vec2f {
  return vec2f(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

fn conjugate(a: vec2f) -> vec2f {
  return vec2f(a.x, -a.y);
}

// WGSL leaves infinity and NaN undefined. This keeps a diverging run
// finite, so that the host can tell it by its size.
fn bounded(a: vec2f) -> vec2f {
  return clamp(a, vec2f(-1e12), vec2f(1e12));
}
