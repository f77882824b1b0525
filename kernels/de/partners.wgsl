
// Three different members of my island, none of them me.
fn partners(draws: vec3u, me: u32, island: u32) -> vec3u {
  // Each draw steps over the places already taken.
  let a = draws.x % (island - 1);
  var b = draws.y % (island - 2);
  var c = draws.z % (island - 3);
  if (b >= a) { b++; }
  if (c >= min(a, b)) { c++; }
  if (c >= max(a, b)) { c++; }
  let first = me - me % island;
  return first + (me + 1 + vec3u(a, b, c)) % island;
}
