import { hasExercise, loadPuzzles } from '$lib/features/course/lessons/exercise-ids';
import { exercisesOn, linkToPage } from '$lib/features/course/lessons/outline.server';
import { readAssignmentLink } from '$lib/features/homework/assignment-link';
import { expect, test } from 'vitest';
import { lessonMaterials, puzzleShelf } from './materials.server';
import { termPlan } from './term.server';
import { WEEKS } from './weeks';

const puzzles = await loadPuzzles();
const weeks = termPlan(await lessonMaterials(), await puzzleShelf());

test('every page that a week or a puzzle names exists', () => {
  const named = [
    ...WEEKS.flatMap(({ reading }) => reading),
    ...[...puzzles.values()].map(({ puzzle }) => puzzle.lesson),
  ];
  expect(named.filter((page) => !linkToPage(page))).toEqual([]);
});

test('the plan sets puzzles that exist, and none twice', () => {
  const set = WEEKS.flatMap((week) => week.puzzles);
  expect(set).toEqual([...new Set(set)].filter((name) => puzzles.has(name)));
});

test('each of fourteen weeks has slides, and an assignment whose link opens', () => {
  expect(weeks).toHaveLength(14);
  for (const [index, { title, slides, exercises, assignment }] of weeks.entries()) {
    const opened = readAssignmentLink(assignment, hasExercise);
    expect(opened.title).toBe(`Week ${index + 1}: ${title}`);
    expect(opened.exercises).toHaveLength(exercises.length);
    expect(exercises.length, title).toBeGreaterThan(1);
    expect(slides, title).toBeDefined();
  }
});

test('an exercise links to the page that shows it', () => {
  const addresses = weeks.flatMap(({ exercises }) => exercises.map(({ address }) => address));
  expect(addresses).toContain('lessons/matmul/#share-tiles');
  expect(addresses).toContain('puzzles/changes/');
  for (const address of addresses.filter((each) => each.startsWith('lessons/'))) {
    const [page, name] = address.slice('lessons/'.length).split('/#');
    expect(exercisesOn(page)).toContain(`${page.split('/')[0]}/${name}`);
  }
});
