import type { LessonSummary, PageLink } from '$lib/features/course';

export interface ExerciseSummary {
  /** `lesson/name` */
  id: string;
  name: string;
  title: string;
  kind: string;
  seeded: boolean;
}

/** What can be embedded or set from one lesson, or from the puzzles. It is worked out at build time. */
export interface Shelf {
  slug: string;
  title: string;
  figures: { name: string; title: string }[];
  exercises: ExerciseSummary[];
  deeper: { topic: string; title: string }[];
}

export interface LessonMaterials extends LessonSummary, Shelf {
  hasSlides: boolean;
}

export interface Week {
  number: number;
  title: string;
  reading: PageLink[];
  /** A lesson's second week reads its deeper pages, which its slides do not cover. */
  slides?: { slug: string; title: string; isSecondWeek: boolean };
  /** The assignment's exercises, each where a reader meets it. */
  exercises: PageLink[];
  /** The fragment of the assignment's link. */
  assignment: string;
}

/** An exercise as a reader first meets it, with its solution. */
export interface WorkedExercise extends ExerciseSummary {
  prompt: string;
  explanation: string;
  /** WGSL for a kernel exercise, and otherwise words. */
  solution: string;
}
