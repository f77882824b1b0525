import * as v from 'valibot';
import { readCapture } from '$lib/files';
import { lms, type LmsOptions, type LmsSnapshot } from '$lib/workloads/lms';
import { parseOptions } from '$lib/workloads/options';
import { isFile, runProgram, type WorkloadResult } from '../entry';
import { t } from '../messages';

type Result = Required<
  Pick<LmsSnapshot, 'nmseDb' | 'weights' | 'samples' | 'curve' | 'curveBlock'>
> &
  Pick<LmsSnapshot, 'form' | 'byOrder'>;

/** A lone File and a FileList will do as well as an array. */
const fileList = v.pipe(
  v.unknown(),
  v.transform((value) => (isFile(value) ? [value] : Array.from((value ?? []) as unknown[]))),
  v.check(
    (list) => list.length > 0 && list.every(isFile),
    () => t('notFiles'),
  ),
);

export default async function run(options: unknown): Promise<WorkloadResult & Result> {
  const { files } = parseOptions(v.object({ files: v.optional(fileList) }), options);
  const settings = {
    ...(options as LmsOptions),
    capture: files && (await readCapture(files as Blob[])),
  };
  return runProgram(lms, settings, [
    'nmseDb',
    'weights',
    'samples',
    'curve',
    'curveBlock',
    'form',
    'byOrder',
  ]);
}
