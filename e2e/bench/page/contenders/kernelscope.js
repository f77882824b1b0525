// Every contender puts a and b on its device, lends `use` a function that multiplies them `count`
// times and waits, and resolves to the product.
export default async function withProduct(product, setting, use) {
  const { c } = await window.kernelscope.run('matmul', {
    ...product,
    ...setting,
    whileResident: use,
  });
  return c;
}
