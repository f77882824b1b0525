// Runs at build time only. Fills the term's plan in from the lessons and puzzles that there are.
import { PUZZLES } from '$lib/features/course';
import { exercisesOn, linkToPage, topicShowing } from '$lib/features/course/index.server';
import { writeAssignmentLink } from '$lib/features/homework';
import { t } from './messages';
import type { LessonMaterials, Shelf, Week } from './types';
import { WEEKS } from './weeks';

function addressOf(exerciseId: string): string {
  const [slug, name] = exerciseId.split('/');
  if (slug === PUZZLES) return `puzzles/${name}/`;
  const topic = topicShowing(slug, name);
  return `lessons/${slug}/${topic ? `${topic}/` : ''}#${name}`;
}

export function termPlan(lessons: LessonMaterials[], puzzles: Shelf): Week[] {
  const everything = [...lessons, puzzles].flatMap(({ exercises }) => exercises);
  return WEEKS.map((week, index) => {
    const [number, title] = [index + 1, t(`week_${week.name}`)];
    const wanted = [
      ...week.reading.flatMap(exercisesOn),
      ...week.puzzles.map((name) => `${PUZZLES}/${name}`),
    ];
    // In the order of the page that sets homework, so that it makes the very same link.
    const set = everything.filter(({ id }) => wanted.includes(id));
    const [slug, topic] = week.reading[0].split('/');
    const lesson = lessons.find((each) => each.slug === slug && each.hasSlides);
    return {
      number,
      title,
      reading: week.reading.flatMap((page) => linkToPage(page) ?? []),
      slides: lesson && { slug, title: lesson.title, isSecondWeek: topic !== undefined },
      exercises: set.map(({ id, title }) => ({ title, address: addressOf(id) })),
      assignment: writeAssignmentLink({
        title: t('weekTitle', { number, title }),
        exercises: set.map(({ id }) => id),
      }),
    };
  });
}
