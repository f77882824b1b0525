const PACKAGES = '/bench/node_modules/@tensorflow';

function load(src) {
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror })),
  );
}

export default async function withProduct({ m, n, k, a, b }, { backend, flags = {} }, use) {
  await load(`${PACKAGES}/tfjs-core/dist/tf-core.es2017.min.js`);
  await load(`${PACKAGES}/tfjs-backend-${backend}/dist/tf-backend-${backend}.es2017.min.js`);
  const { tf } = window;
  tf.wasm?.setWasmPaths(`${PACKAGES}/tfjs-backend-wasm/dist/`);
  tf.enableProdMode();
  tf.env().setFlags({ ...tf.env().getFlags(), ...flags });
  if (!(await tf.setBackend(backend))) throw new Error(`No ${backend} backend`);

  const [left, right] = [tf.tensor2d(a, [m, k]), tf.tensor2d(b, [k, n])];
  let c;
  await use(async (count) => {
    for (let i = 0; i < count; i++) {
      c?.dispose();
      c = tf.matMul(left, right);
    }
    if (backend !== 'webgpu') return;
    // Waits without reading anything back, as the others do.
    const engine = tf.backend();
    engine.ensureCommandEncoderReady();
    engine.endComputePassEncoder();
    engine.submitQueue();
    await engine.device.queue.onSubmittedWorkDone();
  });
  return c.data();
}
