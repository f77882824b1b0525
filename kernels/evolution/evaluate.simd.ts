// evaluate.wgsl for a CPU, in AssemblyScript.
import { score } from './network.simd';

export function run(
  begin: u32,
  end: u32,
  genomes: usize,
  layers: usize,
  table: usize,
  errors: usize,
  genes: u32,
  depth: u32,
  patterns: u32,
  widest: u32,
  squash: u32,
  signal: usize,
): void {
  for (let me = begin; me < end; me++) {
    const genome = genomes + 4 * me * genes;
    store<f32>(
      errors + 4 * me,
      score(genome, layers, table, depth, patterns, widest, squash, signal),
    );
  }
}
