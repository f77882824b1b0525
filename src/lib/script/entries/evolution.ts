import * as v from 'valibot';
import { readTable } from '$lib/files';
import { evolution, type EvolutionOptions, type EvolutionSnapshot } from '$lib/workloads/evolution';
import { parseOptions } from '$lib/workloads/options';
import { fileOption, runProgram, type WorkloadResult } from '../entry';

const FIELDS = ['error', 'outputs', 'weights', 'history', 'layers', 'form', 'diverged'] as const;
type Result = Pick<EvolutionSnapshot, (typeof FIELDS)[number]>;

const files = v.object({ data: v.nullish(fileOption('data')) });

export default async function run(options: unknown): Promise<WorkloadResult & Result> {
  const { data } = parseOptions(files, options);
  const settings = {
    ...(options as EvolutionOptions),
    data: data ? await readTable(data) : undefined,
    // A script's rows come only as a file, which is checked as it is read.
    patterns: undefined,
  };
  return runProgram(evolution, settings, [...FIELDS]);
}
