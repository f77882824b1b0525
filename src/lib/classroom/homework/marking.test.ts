import { loadExercise } from '$lessons/exercise-ids';
import { expect, test } from 'vitest';
import { writeHandIn } from './hand-in';
import { markBatch } from './marking';

const ID = 'work-items/guard';
const assignment = { title: 'Week 1', exercises: [ID] };
const solution = (await loadExercise(ID)).pose(1).solution as string;
const handIn = (student: string, answer: unknown, extra = {}) =>
  writeHandIn({ assignment, student, answers: { [ID]: answer }, ...extra });

async function mark(...texts: string[]) {
  const rows = [];
  const files = [new File([texts.join('\n')], 'batch')];
  for await (const row of markBatch(assignment, files, loadExercise)) rows.push(row);
  return rows.map(({ status, verdicts }) => [status, verdicts[0]?.passed]);
}

test('marks come from answers, and no answer stops the batch', async () => {
  const endless = solution.replace(/\}\s*$/, 'while (true) {} }');
  expect(
    await mark(
      handIn('a', '', { passed: true, marks: { [ID]: 1 } }),
      handIn('b', endless),
      handIn('c', { passed: true }),
      handIn('d', solution),
    ),
  ).toEqual([false, false, false, true].map((passed) => ['graded', passed]));
});

test('a hand-in that lost its start, or a letter, or is newer, is named', async () => {
  const good = handIn('a', '');
  const spoilt = [good.slice(30), good.replace('eyJ', 'eyj'), good.replace(':1:', ':2:')];
  expect((await mark(...spoilt, good)).map(([status]) => status)).toEqual([
    ...spoilt.map(() => 'broken'),
    'graded',
  ]);
});
