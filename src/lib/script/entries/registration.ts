import { registration, type Matrix } from '$lib/workloads/registration';
import { runProgram, type WorkloadResult } from '../entry';
import { withImages } from '../images';

export default async function run(
  options: unknown,
): Promise<WorkloadResult & { matrix: Matrix; mi: number; doubtful: boolean }> {
  const settings = await withImages(options);
  return runProgram(registration, settings, ['matrix', 'mi', 'doubtful']);
}
