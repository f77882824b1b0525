const DIST = '/bench/node_modules/onnxruntime-web/dist';

/** One field of a protocol buffer: a small whole number, a string or a nested message. */
function field(number, value) {
  if (typeof value === 'number') return [number << 3, ...varint(value)];
  const bytes = typeof value === 'string' ? [...new TextEncoder().encode(value)] : value.flat();
  return [(number << 3) | 2, ...varint(bytes.length), ...bytes];
}

function varint(value) {
  return value < 128 ? [value] : [(value & 127) | 128, ...varint(value >> 7)];
}

/** An ONNX model with one MatMul node. The field numbers are those of onnx.proto. */
function model(m, n, k) {
  const matrix = (name, ...sides) => {
    const shape = sides.map((side) => field(1, [field(1, side)]));
    return [field(1, name), field(2, [field(1, [field(1, 1), field(2, shape)])])];
  };
  const graph = [
    field(1, [field(1, 'a'), field(1, 'b'), field(2, 'c'), field(4, 'MatMul')]),
    field(2, 'product'),
    field(11, matrix('a', m, k)),
    field(11, matrix('b', k, n)),
    field(12, matrix('c', m, n)),
  ];
  return Uint8Array.from([field(1, 8), field(7, graph), field(8, [field(2, 17)])].flat());
}

export default async function withProduct(product, { backend, build, capture = false }, use) {
  const { m, n, k, a, b } = product;
  const ort = await import(`${DIST}/${build}.min.mjs`);
  const onGpu = backend === 'webgpu';
  ort.env.wasm.numThreads = 1;
  ort.env.webgpu.powerPreference = 'high-performance';
  const session = await ort.InferenceSession.create(model(m, n, k), {
    executionProviders: [onGpu ? { name: 'webgpu', validationMode: 'disabled' } : 'wasm'],
    enableGraphCapture: capture,
    ...(onGpu && { preferredOutputLocation: 'gpu-buffer' }),
  });
  if (onGpu) return multiplyOnGpu(ort, session, product, use);

  const inputs = { a: new ort.Tensor(a, [m, k]), b: new ort.Tensor(b, [k, n]) };
  let outputs;
  await use(async (count) => {
    for (let i = 0; i < count; i++) outputs = await session.run(inputs);
  });
  return outputs.c.data;
}

async function multiplyOnGpu(ort, session, { m, n, k, a, b }, use) {
  const gpu = await ort.env.webgpu.device;
  const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const resident = (dims, data) => {
    const usage = STORAGE | COPY_SRC | COPY_DST;
    const buffer = gpu.createBuffer({ size: 4 * dims[0] * dims[1], usage });
    if (data) gpu.queue.writeBuffer(buffer, 0, data);
    return ort.Tensor.fromGpuBuffer(buffer, { dataType: 'float32', dims });
  };
  const inputs = { a: resident([m, k], a), b: resident([k, n], b) };
  const c = resident([m, n]);
  await use(async (count) => {
    for (let i = 0; i < count; i++) await session.run(inputs, { c });
    await gpu.queue.onSubmittedWorkDone();
  });

  const back = gpu.createBuffer({ size: 4 * m * n, usage: MAP_READ | COPY_DST });
  const encoder = gpu.createCommandEncoder();
  encoder.copyBufferToBuffer(c.gpuBuffer, 0, back, 0, back.size);
  gpu.queue.submit([encoder.finish()]);
  await back.mapAsync(GPUMapMode.READ);
  return new Float32Array(back.getMappedRange());
}
