// correct.wgsl, update.wgsl and reduce.wgsl in one kernel. Each group
// owns a slice of the weights. Step s finishes block s - 1, and leaves
// the group's share of the estimates for block s. Only the sum of
// those shares needs every group, so a step takes a launch, unless
// there is one group, which can take every step in one.
struct Params {
  first: u32, count: u32, coefficients: u32, step: u32, steps: u32,
}

@group(0) @binding(0) var<storage, read> basis: array<vec2f>;
@group(0) @binding(1) var<storage, read> taps: array<u32>;
@group(0) @binding(2) var<storage, read> y: array<vec2f>;
@group(0) @binding(3) var<storage, read> mu: array<f32>;
@group(0) @binding(4) var<storage, read> inverse: array<vec2f>;
// A row for each group, twice over: a step reads the rows that the
// last one wrote, and writes the others.
@group(0) @binding(5) var<storage, read_write> shares: array<vec2f>;
@group(0) @binding(6) var<storage, read_write> e: array<vec2f>;
@group(0) @binding(7) var<storage, read_write> w: array<vec2f>;
@group(0) @binding(8) var<uniform> p: Params;

// Powers of two. The group is no smaller than a block, and leaves each
// work-item at least four terms of every sum.
override BLOCK = 4u;
override SLICE = 4u;
override GROUP_X = 4u;
override SLICES = 2u;
// How many work-items share the sum for a sample, and for a weight.
override TEAM = GROUP_X / BLOCK;
override CREW = max(1, GROUP_X / SLICE);

var<workgroup> part: array<vec2f, CREW * SLICE>;
// A block's residuals, and later the conjugates of its steps, mu e.
var<workgroup> signal: array<vec2f, BLOCK>;
var<workgroup> weights: array<vec2f, SLICE>;
var<workgroup> starts: array<u32, SLICE>;

@compute @workgroup_size(GROUP_X)
fn main(
  @builtin(local_invocation_index) item: u32,
  @builtin(workgroup_id) group: vec3u,
) {
  let left = group.x * SLICE;
  let owned = min(SLICE, p.coefficients - left);
  for (var j = item; j < SLICE; j += GROUP_X) {
    let own = left + min(j, owned - 1);
    weights[j] = select(vec2f(), w[own], j < owned);
    starts[j] = taps[own] + p.first;
  }
  for (var step = p.step; step < p.step + p.steps; step++) {
    if (step > 0) {
      correct(item, group.x, step - 1);
      update(item, owned, step - 1);
    }
    workgroupBarrier();
    estimate(item, group.x, owned, step);
    storageBarrier();
  }
  for (var j = item; j < owned; j += GROUP_X) {
    w[left + j] = weights[j];
  }
}

// Sums take four terms at a time, so that their reads wait for memory
// together. What lies past an end is multiplied by zero.
alias Four = mat4x2f;
const FOUR = vec4u(0, 1, 2, 3);

fn dotFour(a: Four, b: Four) -> vec2f {
  return times(a[0], b[0]) + times(a[1], b[1])
    + times(a[2], b[2]) + times(a[3], b[3]);
}

fn terms(i: vec4u) -> Four {
  return Four(basis[i.x], basis[i.y], basis[i.z], basis[i.w]);
}

fn signals(i: vec4u) -> Four {
  return Four(signal[i.x], signal[i.y], signal[i.z], signal[i.w]);
}

// Adds up a team's parts. Its first member gets the sum.
fn total(item: u32, mine: vec2f) -> vec2f {
  part[item] = mine;
  workgroupBarrier();
  var sum = mine;
  if (item < BLOCK) {
    for (var i = 1u; i < TEAM; i++) { sum += part[i * BLOCK + item]; }
  }
  return sum;
}

// Every group needs all the errors, so each makes them for itself.
fn correct(item: u32, group: u32, block: u32) {
  let n = item % BLOCK;
  let top = block * BLOCK;
  let slot = min(top + n, p.count - 1);
  let real = top + n < p.count;
  let wanted = y[p.first + slot];
  let rate = mu[slot];
  var sum = vec2f();
  for (var i = item / BLOCK; i < SLICES; i += 4 * TEAM) {
    let g = i + TEAM * FOUR;
    let rows = block % 2 * SLICES + min(g, vec4u(SLICES - 1));
    let at = rows * BLOCK + n;
    sum += Four(shares[at.x], shares[at.y], shares[at.z], shares[at.w])
      * vec4f(g < vec4u(SLICES));
  }
  let residual = bounded(wanted - total(item, sum));
  if (item < BLOCK) { signal[n] = select(vec2f(), residual, real); }
  workgroupBarrier();

  sum = vec2f();
  for (var i = item / BLOCK; i <= n; i += 4 * TEAM) {
    let k = i + TEAM * FOUR;
    let at = min(top + k, vec4u(p.count - 1)) * BLOCK + slot - top;
    sum += dotFour(
      Four(inverse[at.x], inverse[at.y], inverse[at.z], inverse[at.w]),
      signals(k));
  }
  let error = bounded(total(item, sum));
  if (item < BLOCK) {
    signal[n] = select(vec2f(), rate * conjugate(error), real);
    if (group == 0 && real) { e[slot] = error; }
  }
  workgroupBarrier();
}

fn update(item: u32, owned: u32, block: u32) {
  for (var job = item; job < CREW * SLICE; job += GROUP_X) {
    let start = starts[job % SLICE];
    var sum = vec2f();
    for (var i = job / SLICE; i < BLOCK; i += 4 * CREW) {
      let k = i + CREW * FOUR;
      let at = start + min(block * BLOCK + k, vec4u(p.count - 1));
      sum += dotFour(terms(at), signals(k));
    }
    part[job] = conjugate(sum);
  }
  workgroupBarrier();
  for (var j = item; j < owned; j += GROUP_X) {
    var sum = vec2f();
    for (var i = 0u; i < CREW; i++) { sum += part[i * SLICE + j]; }
    weights[j] += sum;
  }
}

fn estimate(item: u32, group: u32, owned: u32, block: u32) {
  let slot = min(block * BLOCK + item % BLOCK, p.count - 1);
  var sum = vec2f();
  for (var i = item / BLOCK; i < owned; i += 4 * TEAM) {
    let j = i + TEAM * FOUR;
    let at = vec4u(starts[j.x], starts[j.y], starts[j.z], starts[j.w]);
    sum += dotFour(
      terms(at + slot),
      Four(weights[j.x], weights[j.y], weights[j.z], weights[j.w]));
  }
  sum = total(item, sum);
  let row = block % 2 * SLICES + group;
  if (item < BLOCK) { shares[row * BLOCK + item] = sum; }
  workgroupBarrier();
}
