/** See tools/simd-plugin.js. */
declare module '*.simd.ts?wasm' {
  const builds: string[];
  export default builds;
}
