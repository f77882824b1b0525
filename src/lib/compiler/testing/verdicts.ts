// Kernels that WGSL refuses, and near misses that it accepts. Unit tests check our messages, and
// a browser test checks that the browser's compiler takes the same side, at the same line.

/** `body` is line 9, and `top` is line 7. */
export const around = (body: string, top = '') => `
@group(0) @binding(0) var<storage, read_write> out: array<f32>;
@group(0) @binding(1) var<storage, read> x: array<f32>;
struct Size { n: u32 } @group(0) @binding(2) var<uniform> size: Size;
var<workgroup> tile: array<f32, 8>; var<workgroup> count: atomic<u32>;
const LIMIT = 4; override WIDTH = 8u; fn twice(v: f32) -> f32 { return 2 * v; }
${top}
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) g: vec3u) {
${body}
}`;

const inBody = (body: string, message: string) => ({ source: around(body), line: 9, message });
const inCall = (top: string, body: string, message: string) => ({
  source: around(body, top),
  line: 9,
  message,
});
const atTop = (top: string, message: string) => ({ source: around('', top), line: 7, message });

const HANDLES =
  '@group(1) @binding(0) var how: sampler; @group(1) @binding(1) var picture: texture_2d<f32>; @group(1) @binding(2) var canvas: texture_storage_2d<rgba8unorm, write>;';

export const REFUSED = [
  ...[
    ['_ = textureLoad(canvas, vec2(0));', 'cannot be read'],
    ['textureStore(picture, vec2(0), vec4f());', 'cannot be written'],
    ['_ = textureLoad(picture, vec2(0));', 'takes a level'],
    ['_ = textureLoad(picture, vec2(0.5), 0);', 'does not work on'],
    ['textureStore(canvas, vec2(0), vec4u());', 'does not work on'],
    ['_ = textureSample(picture, how, vec2f());', 'write `textureSampleLevel'],
    ['_ = textureSampleLevel(canvas, how, vec2f(), 0);', 'does not work on'],
    ['_ = textureGather(i, picture, how, vec2f());', 'a constant, from 0 to 3'],
    ['_ = textureSampleLevel(picture, how, vec2f(), 0, vec2(8));', 'a constant, from -8 to 7'],
    ['var copy = picture;', 'can only be passed'],
    ['_ = picture[0];', 'cannot be indexed'],
  ].map(([body, message]) => inCall(HANDLES, body, message)),
  atTop('@group(1) @binding(0) var<uniform> how: sampler;', 'plain `var`'),
  atTop('var picture: texture_2d<f32>;', 'needs a `@group'),
  atTop('struct Look { how: sampler }', 'cannot hold `sampler`'),
  inBody('out[i] = tiel[i];', 'Did you mean `tile`?'),
  inBody('workGroupBarrier();', 'Did you mean `workgroupBarrier`?'),
  inBody('var v: float;', 'Did you mean `f32`?'),
  inBody('{ let v = 1.0; } out[i] = v;', 'Nothing called `v`'),
  inBody('out[i] = f32(size.count);', '`Size` has no member `count`'),
  inBody('let v = g.w;', 'no member `w`'),
  inBody('let v = x.length;', 'arrayLength(&name)'),
  inBody('out[i] = i;', 'This is `u32`, but `f32` is needed'),
  inBody('let v = i + 1i;', 'cannot mix `u32` and `i32`'),
  inBody('let v = x[i] * i;', 'cannot mix `f32` and `u32`'),
  inBody('let v = i * 0.5;', 'cannot mix'),
  inBody('for (var k = 0; k < size.n; k++) {}', 'cannot mix `i32` and `u32`'),
  inBody('var k = 0; let v = k < i;', 'starts at `0u`'),
  inBody('let v: u32 = -1;', '-1 does not fit in `u32`'),
  inBody('let v = 3000000000;', 'does not fit in `i32`'),
  inBody('let v = -i;', '`-` does not work on `u32`'),
  inBody('let v = g + vec2u(1);', 'does not work on'),
  inBody('let v = g == 1;', 'does not work on'),
  inBody('let v = g & 1;', 'does not work on'),
  inBody('let v = i << 1i;', '`u32` is needed'),
  inBody('let v = i << 32;', 'shifted by 32'),
  inBody('let v = i << 1 + 1;', 'brackets'),
  inBody('let v = i > 1 || i + 1 < 3 && i > 0;', 'brackets'),
  inBody('let v = i / 0;', 'by zero'),
  inBody('let v = sqrt(-1.0);', 'works out as NaN'),
  inBody('let v = mat2x3f() * vec3f();', 'does not work on'),
  inBody('if i { }', 'must be `bool`'),
  inBody('if g < vec3(1) { }', 'must be `bool`'),
  inBody('out[x[i]] = 1;', 'index must be a whole number'),
  inBody('tile[8] = 1;', 'Index 8 is outside'),
  inBody('let v = i[0];', 'cannot be indexed'),
  inBody('let v = x;', 'cannot be copied'),
  inBody('let v = twice(1, 2);', 'takes 1 argument, but this call gives 2'),
  inBody('let v = max(1);', 'takes 2 arguments, but this call gives 1'),
  inBody('workgroupBarrier(1);', 'takes 0 arguments'),
  inBody('let v = vec3f(1, 2);', 'has 3 components, but this gives 2'),
  inBody('let v = vec2f(i, 1);', '`f32` is needed'),
  inBody('let v = Size(1, 2);', 'takes 1 argument'),
  inBody('let v = twice(i);', '`f32` is needed'),
  inBody('let v = sqrt(i);', '`sqrt` does not work on `(u32)`'),
  inBody('let v = max(i, x[0]);', '`max` does not work'),
  inBody('let v = dot(1.0, 2.0);', '`dot` does not work'),
  inBody('let v = clamp(x[0], 2.0, 1.0);', 'lower bound'),
  inBody('let v = arrayLength(x);', 'pointer'),
  inBody('let v = arrayLength(&tile);', 'does not work'),
  inBody('let v = workgroupBarrier();', 'returns nothing'),
  inBody('max(i, 1);', 'is not used'),
  inBody('let v = 1; v = 2;', 'declared with `let`'),
  inBody('let v = vec2(1); v.x++;', 'declared with `let`'),
  inBody('LIMIT = 2;', '`LIMIT` is a constant'),
  inBody('WIDTH += 2;', '`WIDTH` is a constant'),
  inBody('i = 2;', '`i` is a parameter'),
  inBody('x[i] = 2;', '`x` is read-only'),
  inBody('size.n = 2;', 'uniform buffer'),
  inBody('out[i]++;', '`++` does not work on `f32`'),
  inBody('count += 1;', 'atomicAdd'),
  inBody('atomicAdd(&out[0], 1);', 'needs a variable declared as `atomic'),
  inBody('atomicAdd(&count, 1.0);', '`u32` is needed'),
  inBody('var v = g; let p = &v.x;', '`&` needs a variable'),
  inBody('const c = i;', 'known from the text'),
  inBody('const c = WIDTH;', 'known from the text'),
  inBody('var a: array<f32, i>;', 'must be a constant'),
  inBody('var a: array<f32, WIDTH>;', 'cannot hold'),
  inBody('var<workgroup> w: f32;', 'outside any function'),
  inBody('let v = 1; let v = 2;', 'declared twice'),
  inBody('let i = 1;', 'declared twice'),
  inBody('let shared = 1;', 'reserves the word `shared`'),
  inBody('let v = (1;', 'not valid WGSL'),
  inBody('let v = i > 0 ? 1 : 2;', 'select(b, a, test)'),
  inBody('break;', 'cannot be used here'),
  inBody('return 1;', 'cannot return a value'),
  inBody('switch i { case 1: {} }', 'exactly one `default`'),
  inBody('switch i { case 1, 1: {} default: {} }', 'appears twice'),
  inBody('const_assert LIMIT > 4;', 'is false'),
  inBody('loop { out[0] = 1; }', 'no way out'),
  inBody('if i < 4 { workgroupBarrier(); }', 'Every work-item'),
  inBody('if i > 9 { return; } storageBarrier();', 'Every work-item'),
  inBody('if tile[0] > 0 { workgroupBarrier(); }', 'Every work-item'),
  inBody('if out[0] > 0 { workgroupBarrier(); }', 'Every work-item'),
  inBody('if x[i] > 0 { workgroupBarrier(); }', 'Every work-item'),
  inBody('for (var k = i; k < 8; k++) { workgroupBarrier(); }', 'Every work-item'),
  inBody(
    'var v = 0u; for (var k = 0; k < 2; k++) { if v == 0 { workgroupBarrier(); } v = i; }',
    'Every',
  ),
  inBody('var v = 0; if i == 0 { v = 1; } if v == 0 { workgroupBarrier(); }', 'Every work-item'),
  inBody('for (var k = 0; k < 2; k++) { workgroupBarrier(); if i == 0 { continue; } }', 'Every'),
  inBody(
    'for (var k = 0; k < 2; k++) { if i == 0 { break; } return; } workgroupBarrier();',
    'Every',
  ),
  atTop('fn f() -> f32 { if LIMIT > 0 { return 1; } }', 'on every path'),
  atTop('fn f() { f(); }', 'no recursion'),
  atTop('fn f() { let v: u32 = 1.5; }', '`u32` is needed'),
  atTop('const A = B; const B = A;', 'in terms of itself'),
  atTop('var loose: f32;', 'Say where `loose` lives'),
  atTop('fn private() {} var<private> cell: f32;', 'own word `private`'),
  atTop('const write = 1; alias Image = texture_storage_2d<r32float, write>;', 'own word `write`'),
  atTop('var<storage> b: array<f32>;', '`@binding'),
  atTop('@group(0) @binding(5) var<storage> b: array<bool>;', 'cannot hold'),
  atTop('@group(0) @binding(5) var<storage, read> b: atomic<u32>;', 'cannot hold'),
  atTop('@group(0) @binding(5) var<uniform> b: array<vec4f>;', 'cannot hold'),
  atTop('var<workgroup> w: f32 = 1;', 'first value'),
  atTop('var<workgroup> w: atomic<f32>;', 'cannot be made of `f32`'),
  atTop('struct S { a: array<f32>, b: f32 }', 'last member'),
  inCall(
    'fn swap(a: ptr<workgroup, f32>, b: ptr<workgroup, f32>) { let t = *a; *a = *b; *b = t; }',
    'swap(&tile[0], &tile[1]);',
    'pass one pointer and the indices',
  ),
  inCall(
    'fn put() { tile[1] = 2; } fn f(a: ptr<workgroup, f32>) -> f32 { put(); return *a; }',
    '_ = f(&tile[0]);',
    'both by its name and through a pointer',
  ),
  inCall(
    'fn f(a: ptr<workgroup, atomic<u32>>) { atomicAdd(a, 1); atomicAdd(&count, 1); }',
    'f(&count);',
    'both by its name',
  ),
  inCall(
    'var<workgroup> w: array<f32, WIDTH>; fn f(p: ptr<workgroup, array<f32, 8>>) {}',
    'f(&w);',
    'names the same `override`',
  ),
  inBody('let v = vec2(i, g.x); if v.y == 0 { workgroupBarrier(); }', 'Every work-item'),
  inBody('let v = i ^ 1 + 2;', 'brackets'),
  inBody('let v = pow(-2.0, 2.0);', 'negative base'),
  inBody('let v = smoothstep(1.0, 1.0, x[0]);', 'must differ'),
  inBody('let v = ldexp(x[0], 200);', 'above 128'),
  inBody('let v = extractBits(i, 30, 8);', 'more than 32 bits'),
  inBody('let v = insertBits(i, i, 30, 8);', 'more than 32 bits'),
  inBody('let v = pack2x16float(vec2(1e9, 0));', '16-bit floats'),
  inBody('let v = i32(-2147483648) / -1;', 'does not fit'),
  inBody('let __v = 1;', 'two underscores'),
  inBody(
    'loop { if i > 0 { continue; } let v = 1; continuing { break if v > 0; } }',
    'can jump over',
  ),
  atTop('fn unused() { if tile[0] > 0 { workgroupBarrier(); } }', 'Every work-item'),
  atTop('struct S { @size(8) a: array<f32> }', '`@size` does not belong'),
  atTop('@id(1) override A = 1; @id(1) override B = 2;', 'declared twice'),
  atTop('@id(70000) override A = 1;', 'does not fit'),
  atTop('@must_use fn f() {}', '`@must_use` does not belong'),
  atTop('@workgroup_size(1) fn f() {}', '`@workgroup_size` does not belong'),
  atTop('@compute fn f() {}', 'needs `@workgroup_size'),
  atTop('@compute @workgroup_size(1u, 1i) fn f() {}', 'cannot mix'),
  atTop('@compute @workgroup_size(1) fn f(a: u32) {}', 'needs a `@builtin'),
  atTop('fn f(@builtin(global_invocation_id) a: vec3u) {}', '`@builtin` does not belong'),
  atTop('fn f(a: ptr<function, atomic<u32>>) {}', 'cannot hold'),
];

export const ACCEPTED = [
  around(
    'var a = 1.0; var b = 2.0; copy(&a, &b); _ = sum(&a, &a) + sum2(&tile[0]);',
    'fn copy(a: ptr<function, f32>, b: ptr<function, f32>) { *a = *b; } fn sum(a: ptr<function, f32>, b: ptr<function, f32>) -> f32 { return *a + *b; } fn sum2(a: ptr<workgroup, f32>) -> f32 { return *a + tile[1]; }',
  ),
  around(
    'outer(&tile);',
    'fn inner(p: ptr<workgroup, f32>) { *p = 1; } fn outer(p: ptr<workgroup, array<f32, 8>>) { inner(&p[0]); p[1] = p[0]; }',
  ),
  around('let v = vec2(i, g.x); if g.x == 0 { workgroupBarrier(); } let w = i & 1 & v.y;'),
  around('loop { let v = 1; if i > 0 { continue; } continuing { break if v > 0; } }'),
  around('', 'fn unused(v: u32) { if v > 0 { workgroupBarrier(); } }'),
  around('var v = 1; v += 2; let w: f32 = LIMIT; let u = i + LIMIT; out[u] = w / 3;'),
  around('let max = max(i, 1); { let i = i + max; } let sin = 1;'),
  around(
    '_ = later(Later(1));',
    'fn later(v: Later) -> Alias { return v.a; } alias Alias = u32; struct Later { a: u32 }',
  ),
  around('let v = 0u; let w = i / v; tile[v + 9] = f32(1u << (v + 40));'),
  around('let v = vec3(1, 2.5, x[0]) * 2; let m = mat2x2(1, 2, 3, 4) * v.xy; let z = vec4u();'),
  around('atomicAdd(&count, 1); twice(1); _ = &x;'),
  around(
    'if g.x == 0 && size.n > 1 && x[g.x] > 0 && arrayLength(&out) > 1 { workgroupBarrier(); }',
  ),
  around('if i == 0 { out[0] = 1; } else { out[1] = 1; } workgroupBarrier();'),
  around('for (var k = i; k < 8; k++) { if x[k] > 0 { break; } } workgroupBarrier();'),
  around(
    'for (var k = i; k < 8; k++) { if x[k] > 0 { continue; } if x[k] < 0 { break; } } workgroupBarrier();',
  ),
  around('var v = i; v = 3; if v > 0 { workgroupBarrier(); }'),
  around('if g.x == 0 { if i == 0 { return; } } else { if size.n > 0 {} workgroupBarrier(); }'),
  around('switch g.x { case 0: { if i == 0 { return; } } default: { workgroupBarrier(); } }'),
  around('if workgroupUniformLoad(&tile[0]) > 0 { workgroupBarrier(); }'),
  around('early(i); workgroupBarrier();', 'fn early(v: u32) { if v == 0 { return; } out[v] = 1; }'),
  around(
    'if same(g.x) > 0 && true { workgroupBarrier(); } _ = same(i);',
    'fn same(v: u32) -> u32 { return v; }',
  ),
  around(
    'var a = i; a >>= 1; a <<= 2u; a ^= a>>1u; let b: array<vec2<u32>,2>=array<vec2<u32>, 2,>(vec2(a), vec2<u32>(),);',
  ),
  around(
    'let a = 0X1Fu + 0xe; let b = 1e-3f + 1. + 1.e2 + .5e+1 + 0x.8p0 + 0f; let c = -2147483648; /* a /* b */ c */',
  ),
  around(
    'let a: u32 = 1 << 31; let b = 0xFFFFFFFF & i; let c = 4294967295u + 1u; let d = pow(2, 3) + abs(-1) + f32(true);',
  ),
  around(
    'let a = bitcast<vec2<u32>>(vec2(x[0], 1)); let b = (i < 2) != (i > 3); let c = select(1, 2, i < 2 || i > 3);',
  ),
  around(
    'let p = &x; let n = arrayLength(p); let v = (*p)[n - 1] + p[0]; let q = &*&out[0]; *q = modf(v).whole;',
  ),
  around(
    'switch (i) { case 0u, 1u, { } case LIMIT, default { break; } } ;; { } for (;;) { break; } for (twice(1); false; twice(2)) {}',
  ),
  around('let größe = i; var Δ = größe; Δ++; (Δ)--;'),
  around(
    'fill(&wide); _ = first();',
    'var<workgroup> wide: array<u32, WIDTH>; fn fill(p: ptr<workgroup, array<u32, WIDTH>>) { p[0] = 1; } @must_use fn first() -> f32 { loop { return 1; } };',
  ),
  around(
    'let m = mat2x2<f32>(vec2(1, 0), vec2(0, 1)); var n = m; n *= m; n *= 2.0; var v = vec2f(1); v *= m; v /= 2; n[i % 2].y = v.g;',
  ),
  around(
    'let all8 = workgroupUniformLoad(&tile); out[i] = all8[i] + TABLE[i % 2][1].x;',
    'const TABLE = array(array(vec2(1, 2.0), vec2(3, 4)), array(vec2(5, 6), vec2(7, 8)));',
  ),
  around(
    'const ZERO = 0; if ZERO != 0 && 10 / ZERO > 1 { } let a = ldexp(1.0, 3) + ldexp(x[0], 2) + mix(0, 1, x[0]) + smoothstep(1, 0, x[0]);',
  ),
  around(
    'if i < size.n && i + 1 < size.n && i * 2 + 1 > 3 { } else if i - 1 >= 2 * i - 1 || i << 1 > 2 || false { }',
  ),
  around('out[i] = f32(i) * -1.0 - -x[i] + f32(-i32(i)) + f32(~i & 1) + f32(!(i > 1));'),
  'diagnostic(off, derivative_uniformity); requires pointer_composite_access;' +
    around('').replaceAll('\n', '\r\n'),
  around(
    '',
    'struct A { a: f32, @align(16) @size(32) b: vec3<f32>, }; var<private> seed: u32 = LIMIT * 2; var<private> zero = A(); const_assert(LIMIT > 1);',
  ),
];
