// Jacobi iterations through the runtime, against the same WebGPU calls made by hand.
import { check, randomFloats, timings } from './measure.js';

const ROUNDS = 21;
/** The clock ticks every 0.1 ms, so each timing covers this many whole runs. */
const RUNS = 10;

async function openRaw(code, side, iterations) {
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: 'high-performance' });
  const gpu = await adapter.requestDevice();
  const pipeline = await gpu.createComputePipelineAsync({
    layout: 'auto',
    compute: { module: gpu.createShaderModule({ code }), constants: { GROUP_X: 32, GROUP_Y: 8 } },
  });
  const { STORAGE, UNIFORM, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const size = 4 * side * side;
  // The runtime keeps its buffers between runs, so this does too.
  const [home, spare] = [0, 1].map(() =>
    gpu.createBuffer({ size, usage: STORAGE | COPY_SRC | COPY_DST }),
  );
  const back = gpu.createBuffer({ size, usage: MAP_READ | COPY_DST });
  const sizes = gpu.createBuffer({ size: 16, usage: UNIFORM | COPY_DST });

  return async (plate) => {
    gpu.queue.writeBuffer(home, 0, plate);
    gpu.queue.writeBuffer(sizes, 0, Uint32Array.of(side, side));
    const groups = [
      [home, spare],
      [spare, home],
    ].map((pair) =>
      gpu.createBindGroup({
        layout: pipeline.getBindGroupLayout(0),
        entries: [...pair, sizes].map((buffer, binding) => ({ binding, resource: { buffer } })),
      }),
    );
    const encoder = gpu.createCommandEncoder();
    encoder.clearBuffer(spare);
    const pass = encoder.beginComputePass();
    pass.setPipeline(pipeline);
    for (let i = 0; i < iterations; i++) {
      pass.setBindGroup(0, groups[i % 2]);
      pass.dispatchWorkgroups(Math.ceil(side / 32), Math.ceil(side / 8));
    }
    pass.end();
    encoder.copyBufferToBuffer(home, 0, back, 0, size);
    gpu.queue.submit([encoder.finish()]);
    await back.mapAsync(GPUMapMode.READ);
    plate.set(new Float32Array(back.getMappedRange()));
    back.unmap();
  };
}

export async function jacobi({ code, side, iterations }) {
  const raw = await openRaw(code, side, iterations);
  const ours = (plate) =>
    window.kernelscope.run('jacobi', { backend: 'webgpu', plate, iterations });
  const plates = [0, 1].map(() => randomFloats(side * side, 7));
  await ours(plates[0]);
  await raw(plates[1]);
  check(
    plates[0].every((cell, i) => cell === plates[1][i]),
    'the plates differ',
  );
  check(plates[0][side + 1] !== randomFloats(side + 2, 7)[side + 1], 'the plate is unchanged');

  await timings(() => Promise.all([ours(plates[0]), raw(plates[1])]), 0);
  const times = { ours: [], raw: [] };
  // They take turns, so that a change in the machine's speed falls on both.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, work] of Object.entries({ ours, raw })) {
      const start = performance.now();
      for (let run = 0; run < RUNS; run++) await work(plates[0]);
      times[name].push((performance.now() - start) / RUNS);
    }
  }
  return times;
}
