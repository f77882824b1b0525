// Turns six genes into an affine map [a, b, tx, c, d, ty] from
// fixed points to moving pixels. With no shift, origin goes to centre.
struct Params {
  size: u32, zoom: f32,
  originX: f32, originY: f32, centreX: f32, centreY: f32,
  // What a gene of 1 stands for.
  turn: f32, scale: f32, stretch: f32, shear: f32,
  shiftX: f32, shiftY: f32,
}

@group(0) @binding(0) var<storage, read> genes: array<f32>;
@group(0) @binding(1) var<storage, read_write> maps: array<f32>;
@group(0) @binding(2) var<uniform> p: Params;

override GROUP_X = 4u;

@compute @workgroup_size(GROUP_X)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= p.size) { return; }
  let i = 6 * id.x;
  let angle = p.turn * genes[i];
  let scale = p.scale * genes[i + 1];
  let stretch = p.stretch * genes[i + 2];
  let shear = p.shear * genes[i + 3];

  // Where a step right and a step down end up.
  let turned = p.zoom * vec2f(cos(angle), sin(angle));
  let upright = vec2f(-turned.y, turned.x);
  let right = exp(scale + stretch) * turned;
  let down = exp(scale - stretch) * (upright + shear * turned);
  let shift = vec2f(p.shiftX * genes[i + 4], p.shiftY * genes[i + 5]);
  let corner = vec2f(p.centreX, p.centreY) + p.zoom * shift
    - p.originX * right - p.originY * down;

  maps[i] = right.x;
  maps[i + 1] = down.x;
  maps[i + 2] = corner.x;
  maps[i + 3] = right.y;
  maps[i + 4] = down.y;
  maps[i + 5] = corner.y;
}
