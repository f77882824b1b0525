// A lecturer must be able to trust a pass: this tries every puzzle with answers that should not earn one.
import { drawFrom } from '$lib/exercises/draw';
import { examine, TRIALS_A_CASE } from '$lib/exercises/kernel/examine';
import { mutantsOf, serialised, withBody } from '$lib/exercises/kernel/testing/answers';
import { freshTrials } from '$lib/exercises/kernel/trials';
import { puzzles } from '$lib/features/course/lessons/puzzles';
import { loadLanguages } from '$lib/job';
import { runJob } from '$lib/job/run';
import { simulateJob } from '$lib/job/simulate';
import { testDevice } from '$lib/runtime/testing/threads';
import { describe, expect, test } from 'vitest';
import { referenceOf, wrongCells } from './testing/against-plain';

const device = testDevice(1);

/** The grader's verdict on many answers, which share one draw of inputs to save running the reference. */
async function graderOf(data, seed: number) {
  const draw = drawFrom(seed);
  const trials = [];
  for (const each of data.cases) trials.push(await freshTrials(data, each, TRIALS_A_CASE, draw));
  return async (answer) => (await examine(data, answer, trials)).failure;
}

describe.each([...puzzles])('%s', (name, exercise) => {
  const { puzzle } = exercise;

  describe.each(['wgsl', 'cuda', 'opencl'])('in %s', (language) => {
    test('the simulator and the CPU agree with float64 at every size', async () => {
      for (const size of [puzzle.example, ...puzzle.sizes])
        for (const run of [simulateJob, (job) => runJob(device, job)])
          expect(await wrongCells(name, language, size, run)).toEqual([]);
    });

    test('the solution passes, and the starter opens a counterexample', async () => {
      const task = exercise.pose(2, language);
      const [right, unsolved] = [await task.grade(task.solution), await task.grade(task.starter)];
      expect(right.passed, right.feedback).toBe(true);
      expect(unsolved.counterexample.job.sources[0].language).toBe(language);
      expect(unsolved.overBudget).toBe(puzzle.task === 'cost' ? 'like-starter' : undefined);
    });
  });

  test.each(['launch', 'group'] as const)(
    'refuses one work-item doing a whole %s',
    async (over) => {
      const task = exercise.pose(1);
      const { withoutBarriers } = referenceOf(name);
      const parallel = withoutBarriers ? withBody(task.solution, withoutBarriers) : task.solution;
      const size = puzzle.example.TILE ? ['TILE', 'TILE', 1] : ['GROUP', 1, 1];
      const { feedback } = await task.grade(serialised(parallel, size, over));
      expect(feedback).toContain('The result is right, but');
    },
  );

  if (referenceOf(name).withoutBarriers)
    test('refuses an answer that shares nothing', async () => {
      const task = exercise.pose(1);
      const { feedback } = await task.grade(
        withBody(task.solution, referenceOf(name).withoutBarriers),
      );
      expect(feedback).toContain('The result is right, but');
    });

  test.each(['wgsl', 'cuda', 'opencl'])(
    'in %s refuses each mutant that is wrong on other inputs',
    async (language) => {
      await loadLanguages({ sources: [{ language }] });
      const data = exercise.data(language);
      const grade = await graderOf(data, 1);
      const others = [puzzle.example, ...puzzle.sizes, ...puzzle.sizes.slice(0, -1)];
      const gradeAgain = await graderOf(exercise.data(language, others), 2);
      // OpenCL shares its front end and its rules with CUDA, so only its own words are mutated.
      const mutants = [...mutantsOf(data.references[language])].filter(
        ([slip]) => language !== 'opencl' || /“(get_|barrier|atomic_)/.test(slip),
      );
      let refused = 0;
      for (const [slip, text] of mutants) {
        if (await grade({ language, text })) refused++;
        else
          expect
            .soft((await gradeAgain({ language, text })) ?? 'The result is right', slip)
            .toContain('The result is right');
      }
      expect(refused).toBeGreaterThan(mutants.length / 2);
    },
  );
});
