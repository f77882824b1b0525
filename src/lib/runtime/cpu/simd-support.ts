// prettier-ignore
const PROBE = Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0, // The header,
  1, 5, 1, 96, 0, 1, 123, // and one type: a function that returns a v128.
);

/** Compiles a module, since a policy that forbids WebAssembly may still let one be validated. */
export function hasSimd(): boolean {
  try {
    return Boolean(new WebAssembly.Module(PROBE));
  } catch {
    return false;
  }
}
