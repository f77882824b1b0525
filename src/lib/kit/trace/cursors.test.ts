import { jobOf } from '$lib/job';
import { simulate } from '$lib/job/simulate';
import { Cursor, stepCount } from '$lib/simulator';
import { expect, test, vi } from 'vitest';
import { Cursors } from './cursors';
import { Touches } from './map/touches';
import { variablesIn } from './scene';

const source = `@group(0) @binding(0) var<storage, read_write> x: array<u32>;
@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u) {
  for (var i = 0u; i < 3000u; i++) { x[id.x] += i; }
}`;

test('a long trace has several cursors, which all agree with one', () => {
  const { trace } = simulate(jobOf(source, { workgroups: [1, 1, 1] }, [new Uint32Array(64)]));
  const [x] = variablesIn(trace, 'storage');
  const [cursors, one] = [new Cursors(trace), new Cursor(trace)];
  vi.useFakeTimers();
  cursors.spread();
  vi.runAllTimers();
  vi.useRealTimers();
  const positions = [1, 0, 0.6, 0.3].map((share) => Math.round(share * stepCount(trace)));
  for (const at of positions)
    expect(cursors.near(at).seek(at).memoryOf(x)).toEqual(one.seek(at).memoryOf(x));
  expect(cursors.near(0)).not.toBe(cursors.near(stepCount(trace)));
});

test('an overlay moves back as well as forwards', () => {
  const { trace } = simulate(
    jobOf(source.replace('3000u', '2u').replace('id.x', 'id.x + i'), { workgroups: [1, 1, 1] }, [
      new Uint32Array(66),
    ]),
  );
  const touches = new Touches(trace, variablesIn(trace, 'storage')[0], 0, 'itemWrote', 66);
  const at = (position: number) => touches.ofVersion(touches.versionAt(position));
  const last = [...at(stepCount(trace))];
  expect([last[0], last[1], last[64], last[65]]).toEqual([0, 0, 63, -1]);
  expect(new Set(at(0))).toEqual(new Set([-1]));
  expect([...at(stepCount(trace))]).toEqual(last);
});

test('an overlay of work-group memory shows one group, and only while it has run', () => {
  const tiled = `var<workgroup> tile: array<u32, 4>;
@compute @workgroup_size(2)
fn main(@builtin(local_invocation_index) i: u32, @builtin(workgroup_id) group: vec3u) {
  tile[group.x + i] = 1;
}`;
  const { trace } = simulate(jobOf(tiled, { workgroups: [3, 1, 1] }, []));
  const touches = new Touches(trace, variablesIn(trace, 'workgroup')[0], 1, 'itemWrote', 4);
  const at = (position: number) => [...touches.ofVersion(touches.versionAt(position))];
  expect(at(stepCount(trace))).toEqual([-1, 0, 1, -1]);
  expect(at(0)).toEqual([-1, -1, -1, -1]);
});
