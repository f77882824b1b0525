// clear.wgsl for a CPU, in AssemblyScript.
export function run(begin: u32, end: u32, counts: usize, cells: u32): void {
  memory.fill(counts + 4 * begin * cells, 0, 4 * (end - begin) * cells);
}
