// copy.wgsl for a CPU, in AssemblyScript.
export function run(begin: u32, end: u32, original: usize, copy: usize): void {
  memory.copy(copy + 16 * begin, original + 16 * begin, 16 * (end - begin));
}
