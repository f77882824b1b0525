import * as jax from '/bench/node_modules/@jax-js/jax/dist/index.js';

export default async function withProduct({ m, n, k, a, b }, { backend, jit }, use) {
  if (!(await jax.init(backend)).includes(backend)) throw new Error(`No ${backend} backend`);
  jax.defaultDevice(backend);
  const np = jax.numpy;
  const [left, right] = [np.array(a, { shape: [m, k] }), np.array(b, { shape: [k, n] })];
  const multiply = jit ? jax.jit((x, y) => np.matmul(x, y)) : np.matmul;
  let c;
  await use(async (count) => {
    // It is lazy: a product that nobody waits for is never computed.
    const products = Array.from({ length: count }, () => multiply(left.ref, right.ref));
    await jax.blockUntilReady(products);
    c?.dispose();
    c = products.pop();
    for (const product of products) product.dispose();
  });
  return c.data();
}
