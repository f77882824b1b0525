import jacobi from '$kernels/arrays/jacobi.kernel';
import sum from '$kernels/arrays/sum.kernel';
import { randomWholes } from '../random';
import { Communicator, Tile, type Device, type Kernel } from '../index';
import { runSource } from '$lib/job/testing/launch';
import { failure, same, story } from './expectations';

const character = { dimensions: 1, coalescing: 'full', intensity: 'low', reuse: 'low' } as const;

/** Order matters to it: x becomes 3x + add, modulo 2³². */
const step: Kernel<'x', 'add'> = {
  name: 'step',
  source: `struct Params { add: u32 }
    @group(0) @binding(0) var<storage, read_write> x: array<u32>;
    @group(0) @binding(1) var<uniform> p: Params;
    override GROUP_X = 1u;
    @compute @workgroup_size(GROUP_X) fn main(@builtin(global_invocation_id) id: vec3u) {
      if (id.x < arrayLength(&x)) { x[id.x] = 3 * x[id.x] + p.add; }
    }`,
  parameters: { x: 'in-out' },
  uniforms: { add: 'u32' },
  character,
};

const count: Kernel<'total'> = {
  name: 'count',
  source: `@group(0) @binding(0) var<storage, read_write> total: atomic<u32>;
    @compute @workgroup_size(256) fn main() { atomicAdd(&total, 1u); }`,
  parameters: { total: 'in-out' },
  character,
  operations: () => 1e4,
  tiles: () => ({ total: { first: 0, last: 0 } }),
};

/** Declared costly, so that the CPU device shares it out even at test sizes. */
export const sharedJacobi = { ...jacobi, operations: () => 1e4 };

export function diffuse(plate: Float32Array, width: number, steps: number) {
  const inner = (cell: number) =>
    cell % width > 0 && cell % width < width - 1 && cell > width && cell < plate.length - width;
  for (let i = 0; i < steps; i++) {
    plate = plate.map((value, cell, old) =>
      inner(cell)
        ? (old[cell - 1] + old[cell + 1] + old[cell - width] + old[cell + width]) / 4
        : value,
    );
  }
  return plate;
}

function adder(device: Device, control = {}) {
  const comm = new Communicator(device, control);
  const host = {
    a: Float32Array.of(1, 2, 3),
    b: Float32Array.of(10, 20, 30),
    c: Float32Array.of(7, 7, 7),
  };
  const arrays = {
    a: comm.bind('a', host.a),
    b: comm.bind('b', host.b),
    c: comm.bind('c', host.c),
  };
  return {
    comm,
    host,
    arrays,
    launch: { grid: [3, 1], uniforms: { width: 3, height: 1 }, arrays },
  };
}

/** What every device must do. */
export const deviceSuite: Record<string, (device: Device) => Promise<void>> = {
  async 'roles decide the transfers'(device) {
    const { comm, host, launch } = adder(device);
    comm.launch(sum, launch);
    comm.launch(sum, launch);
    same([host.c, comm.timeline.events], [[7, 7, 7], []]);
    same(comm.pending.filter(({ kind }) => kind === 'launch').length, 2);
    await comm.destroy();
    same(host.c, [11, 22, 33]);
    same(story(comm.timeline), ['upload a', 'upload b', 'launch sum', 'launch sum', 'download c']);
    same(story(comm.timeline, 'free'), ['free a', 'free b', 'free c']);
    same(comm.timeline.total('upload').bytes, 24);
  },

  async 'an upload to memory that was just freed waits for its last user'(device) {
    const { comm, host, arrays, launch } = adder(device);
    const [spare, later] = [comm.internal('spare', 3), Float32Array.of(100, 200, 300)];
    comm.launch(sum, { ...launch, arrays: { ...arrays, c: spare } });
    comm.free(spare);
    comm.launch(sum, { ...launch, arrays: { ...arrays, a: comm.bind('later', later) } });
    await comm.destroy();
    same(host.c, [110, 220, 330]);
  },

  async 'an output wrongly called an input leaves the host stale'(device) {
    const { comm, host, arrays, launch } = adder(device);
    comm.launch(sum, { ...launch, roles: { c: 'in' } });
    same(new Float32Array((await comm.inspect(arrays.c))!), [11, 22, 33]);
    await comm.destroy();
    same(host.c, [7, 7, 7]);
    same(story(comm.timeline), ['upload a', 'upload b', 'upload c', 'launch sum']);
  },

  async 'an input wrongly called an output never arrives'(device) {
    const { comm, host, launch } = adder(device);
    comm.launch(sum, { ...launch, roles: { a: 'out' } });
    await comm.destroy();
    same(host, { a: [0, 0, 0], b: [10, 20, 30], c: [10, 20, 30] });
  },

  async 'an internal variable never travels, and outlives an early free'(device) {
    const { comm, host, arrays, launch } = adder(device);
    const partial = comm.internal('partial', 3);
    comm.launch(sum, { ...launch, arrays: { ...arrays, c: partial } });
    comm.launch(sum, { ...launch, arrays: { ...arrays, a: partial } });
    comm.free(partial);
    await comm.unbind(arrays.c);
    same(host.c, [21, 42, 63]);
    same(story(comm.timeline, 'upload', 'download'), ['upload a', 'upload b', 'download c']);
    same(new Uint32Array((await comm.inspect(comm.internal('fresh', 3)))!), [0, 0, 0]);
    await comm.destroy();
  },

  async 'the four errors change nothing'(device) {
    const { comm, host, arrays, launch } = adder(device);
    const other = adder(device);
    const internal = comm.internal('internal', 3);
    await comm.finish();
    const foreign = { ...launch, arrays: { ...arrays, c: other.arrays.c } };
    same((await failure(() => comm.launch(sum, foreign))).code, 'unknown-variable');
    same((await failure(() => comm.unbind(arrays.a, internal))).code, 'not-bound');
    same((await failure(() => comm.free(internal, arrays.a))).code, 'not-internal');
    same([comm.variables.length, comm.pending], [4, []]);
    comm.launch(sum, launch);
    await comm.destroy();
    same(host.c, [11, 22, 33]);
    same((await failure(() => comm.destroy())).code, 'not-live');
    await other.comm.destroy();
  },

  async 'many launches run in order, each with its own uniforms'(device) {
    const comm = new Communicator(device);
    const data = Uint32Array.of(1);
    const x = comm.bind('x', data);
    let expected = 1;
    for (let add = 0; add < 2500; add++) {
      comm.launch(step, { grid: [1], shape: [1], arrays: { x }, uniforms: { add } });
      expected = (3 * expected + add) % 2 ** 32;
    }
    await comm.fetch(x);
    await comm.destroy();
    same(data, [expected]);
    const { timeline } = comm;
    same([timeline.total('launch').count, timeline.total('download').count], [2500, 1]);
    same(
      [timeline.events.length, timeline.dropped, timeline.events.at(-1)!.kind],
      [2000, 504, 'free'],
    );
  },

  async 'a nested tile is a kernel argument, and the cells round it survive'(device) {
    const comm = new Communicator(device);
    const data = Uint32Array.from({ length: 48 }, (_, i) => i);
    const x = comm.bind('x', data, [6, 8]).select('1:5:2', '1:7').select('1:2', '0:6:3');
    comm.launch(step, { grid: [6], arrays: { x }, uniforms: { add: 100 } });
    await comm.destroy();
    const chosen = [25, 28, 31, 41, 44, 47];
    same(
      data,
      Array.from(data, (_, i) => (chosen.includes(i) ? 3 * i + 100 : i)),
    );
  },

  async 'of a bound tile, only the tile travels'(device) {
    const comm = new Communicator(device);
    const data = Uint32Array.of(1, 2, 3, 4, 5, 6);
    const x = comm.bind('column', data, Tile.of([3, 2]).select(':', 1));
    comm.launch(step, { grid: [3], arrays: { x }, uniforms: { add: 0 } });
    await comm.destroy();
    same(data, [1, 6, 3, 12, 5, 18]);
    same([comm.timeline.total('upload').bytes, comm.timeline.total('download').bytes], [12, 12]);
  },

  async 'a stencil that is shared out matches a plain loop'(device) {
    const [width, height] = [19, 29];
    const data = randomWholes(width * height, 3, 100);
    const expected = diffuse(data, width, 6);
    const comm = new Communicator(device);
    let [plate, next] = [comm.bind('plate', data), comm.internal('next', data.length)];
    for (let i = 0; i < 6; i++, [plate, next] = [next, plate]) {
      comm.launch(sharedJacobi, {
        grid: [width, height],
        arrays: { plate, next },
        uniforms: { width, height },
      });
    }
    await comm.destroy();
    same(data, expected);
  },

  async 'groups that share an atomic lose no counts'(device) {
    const comm = new Communicator(device);
    const total = Uint32Array.of(5);
    comm.launch(count, { grid: [2048], arrays: { total: comm.bind('total', total) } });
    await comm.destroy();
    same(total, [2053]);
  },

  async 'profiling gives every event its own stretch of time'(device) {
    const { comm, launch } = adder(device, { profile: true });
    comm.launch(sum, launch);
    await comm.destroy();
    const { events } = comm.timeline;
    same(
      events.map(({ exact, start }, i) => exact && start >= (events[i - 1]?.end ?? 0)),
      Array(10).fill(true),
    );
  },

  async 'a kernel that does not compile fails with its line, and spoils no other run'(device) {
    const healthy = adder(device);
    const { comm, host, launch } = adder(device);
    healthy.comm.launch(sum, healthy.launch);
    comm.launch({ ...sum, source: `\n\nfn broken( {\n${sum.source}` }, launch);
    const error = await failure(() => comm.destroy());
    same([error.code, error.line, host.c], ['compile', 3, [7, 7, 7]]);
    await healthy.comm.destroy();
    same(healthy.host.c, [11, 22, 33]);
  },

  async 'limits are named before anything is allocated'(device) {
    const { comm, launch } = adder(device);
    const tooBig = await failure(() => comm.internal('huge', device.limits.bufferBytes));
    const tooMany = await failure(() => comm.launch(sum, { ...launch, grid: [1e9, 1] }));
    same(tooBig.message.includes('maxStorageBufferBindingSize'), true);
    same(tooMany.message.includes('maxComputeWorkgroupsPerDimension'), true);
    same(comm.pending, []);
    await comm.destroy();
  },

  async 'cancelling rejects the waiting host and leaves its data alone'(device) {
    const controller = new AbortController();
    const { comm, host, launch } = adder(device, { signal: controller.signal });
    comm.launch(sum, launch);
    const waiting = comm.destroy();
    await Promise.resolve();
    controller.abort();
    same([(await failure(() => waiting)).name, host.c], ['AbortError', [7, 7, 7]]);
  },

  async 'undeclared source runs once, and leaves unused buffers unchanged'(device) {
    const source = `@group(0) @binding(0) var<storage, read_write> idle: array<f32>;
      @group(0) @binding(1) var<uniform> gain: i32;
      @group(0) @binding(3) var<storage, read_write> x: array<i32>;
      @compute @workgroup_size(2) fn scale(@builtin(global_invocation_id) id: vec3u) { x[id.x] *= gain; }`;
    const buffers = [
      Float32Array.of(0.5),
      Int32Array.of(-3),
      Uint8Array.of(9),
      Int32Array.of(0, 1, 2, 3, 4).subarray(1),
    ];
    const result = await runSource(
      device,
      { source, buffers, workgroups: [2, 1, 1] },
      { timedRuns: 2 },
    );
    same(result.buffers, [[0.5], [-3], [9], [-3, -6, -9, -12]]);
    same(
      result.buffers.map((buffer, i) => buffer.constructor === buffers[i].constructor),
      [true, true, true, true],
    );
    same([buffers[3], result.launchMs.length], [[1, 2, 3, 4], 2]);
    const missing = await failure(() =>
      runSource(device, { source, buffers: [], workgroups: [1, 1, 1] }),
    );
    same(missing.message.includes('binding 1'), true);
  },
};
