import { openingSums } from '$lessons/03-matmul/opening.server';
import { exercisesOf } from '$lessons/exercise-ids';
import { lessons } from '$lessons/outline.server';
import type { PageServerLoad } from './$types';

export const load = (() => ({
  lessons: lessons().map((lesson) => ({ ...lesson, exercises: exercisesOf(lesson.slug) })),
  openingSums: openingSums(),
})) satisfies PageServerLoad;
