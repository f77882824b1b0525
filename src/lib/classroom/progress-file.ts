// All of a reader's saved work, as one file.
import * as v from 'valibot';
import { t } from './messages';
import { draftWork } from './playground/draft';
import { exerciseWork } from './progress';
import { isShallow } from './shallow';
import { savedNames } from './storage';
import { Versions, type Work } from './versions';

const FORMAT = 'kernelscope-progress';
const VERSION = 1;
const DRAFT_PREFIX = 'playground:draft:';

/** By its name in storage, every version of each piece of work, the latest first. */
const fileSchema = v.object({ work: v.record(v.string(), v.array(v.unknown())) });

export interface Merged {
  /** Pieces of work in the file. */
  count: number;
  /** Of those, the ones that now have more than one version here. */
  differing: number;
  /** Of those, the ones that storage refused. */
  unsaved: number;
}

function workNamed(name: string): Work<unknown> | undefined {
  if (/^(exercise|homework):/.test(name)) return exerciseWork(name);
  return name.startsWith(DRAFT_PREFIX) ? draftWork(name.slice(DRAFT_PREFIX.length)) : undefined;
}

/** Every version of every piece of work in this browser. */
export function savedWork(): Record<string, unknown[]> {
  const entries = savedNames().flatMap((name) => {
    const work = workNamed(name);
    if (!work) return [];
    const versions = new Versions(work);
    const values = [versions.read(), ...versions.others()].filter(Boolean);
    return values.length > 0 ? [[name, values] as const] : [];
  });
  return Object.fromEntries(entries);
}

export function writeProgressFile(): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, work: savedWork() }, null, 1);
}

function readProgressFile(text: string): { work: Work<unknown>; values: unknown[] }[] {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Error(t('progressUnreadable'));
  }
  if (file?.format !== FORMAT) throw new Error(t('progressForeign'));
  if (typeof file.version === 'number' && file.version > VERSION)
    throw new Error(t('progressNewer'));
  if (file.version !== VERSION || !v.is(fileSchema, file)) throw new Error(t('progressUnreadable'));
  return Object.entries(file.work).map(([name, given]) => {
    const work = workNamed(name);
    const parsed = work && v.safeParse(v.array(work.schema), given);
    if (!work || !parsed?.success || !isShallow(given))
      throw new Error(t('progressEntry', { name }));
    return { work, values: parsed.output };
  });
}

/** Adds a file's work to this browser's. A bad file throws, and changes nothing. */
export function mergeProgressFile(text: string): Merged {
  const entries = readProgressFile(text);
  const merged = { count: entries.length, differing: 0, unsaved: 0 };
  for (const { work, values } of entries) {
    const versions = new Versions(work);
    if (!versions.merge(values)) merged.unsaved++;
    else if (versions.others().length > 0) merged.differing++;
  }
  return merged;
}
