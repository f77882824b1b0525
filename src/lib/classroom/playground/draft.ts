// Everything that a reader has set up in the playground. It is what is saved and what a link holds.
import * as v from 'valibot';
import { saved, type Saved } from '../storage';
import type { Work } from '../versions';

export const FILLS = ['zeros', 'ones', 'ramp', 'random', 'values'] as const;

/** Number fields are null while they are empty. */
const field = v.nullable(v.number());

const bufferSchema = v.object({
  fill: v.picklist(FILLS),
  /** In 32-bit cells; unused when `fill` is `values`. */
  length: field,
  values: v.string(),
  /** Draws it as a matrix this wide. */
  columns: v.optional(field),
});

export const draftSchema = v.object({
  source: v.string(),
  workgroups: v.tuple([field, field, field]),
  /** By variable name. One that is missing gets a default that suits the kernel. */
  buffers: v.record(v.string(), bufferSchema),
  /** As typed: `TILE = 4, SCALE = 0.5`. */
  constants: v.string(),
  warpWidth: v.number(),
  computeUnits: v.number(),
  seed: field,
  /** As typed: `0, 5`. Empty traces all. */
  traceGroups: v.string(),
});

export type BufferDraft = v.InferOutput<typeof bufferSchema>;
export type Draft = v.InferOutput<typeof draftSchema>;

/** Each starting point keeps its own edits, so trying another never costs any. */
export const draftWork = (start: string): Work<Draft | null> => ({
  name: `playground:draft:${start}`,
  schema: v.nullable(draftSchema),
  // Parsing puts the keys in one order, whichever order an edit left them in.
  content: (draft) => draft && (v.safeParse(draftSchema, draft).output ?? draft),
});

export const savedStart = (): Saved<string> => saved('playground:start', 1, v.string());
