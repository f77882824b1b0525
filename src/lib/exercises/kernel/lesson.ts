// A short way for a lesson to write an exercise of one launch, in WGSL and in both kinds of C.
import type { Triple } from '$lib/compiler';
import { JOB_VERSION, type Argument, type FilledBuffer } from '$lib/job';
import { FILE_ENDINGS, wordedIn, type KernelLanguage } from '$lib/text/kernel-language';
import type { Exercise, Wording, WrongAnswer } from '../exercise';
import type { ByLanguage, Diagnose, KernelExerciseData, TestCase } from './format';
import { kernelTask, type KernelTask, type Question } from './task';

export interface LessonCase extends Pick<TestCase, 'name' | 'budget' | 'columns'> {
  workgroups: Triple;
  /** C leaves it to the launch. */
  workgroupSize: Triple;
  /** Overrides in WGSL, and macros in C. */
  constants?: Record<string, number>;
  /** In the order of the WGSL bindings. */
  buffers: Record<string, FilledBuffer>;
  /** The arguments of the kernel in CUDA and OpenCL: the names of buffers, and numbers. */
  argsInC: Argument[];
}

/** It is written for WGSL. Its wording has its terms and code swapped for another language's. */
export interface LessonQuestion<Size>
  extends Wording, Pick<KernelExerciseData, 'schedule' | 'tolerance'> {
  starter: string;
  solution: string;
  /** The texts of `./starter.cu`, `./solution.cu`, `./starter.cl` and `./solution.cl`, by path. */
  inC: Record<string, string>;
  wrongAnswers: WrongAnswer<string>[];
  /** Smallest first, and awkward: 1, one short of a group, one over, several groups. */
  sizes: readonly Size[];
  pose(size: Size): LessonCase;
  diagnose?: Diagnose;
}

export interface LessonExercise<Size> extends Exercise<KernelTask> {
  /** The exercise in the form that the grader takes, at its own sizes or at others. */
  data(language: KernelLanguage, sizes?: readonly Size[]): KernelExerciseData;
  sizes(): readonly Size[];
}

function caseOf(given: LessonCase): TestCase {
  const { workgroups, workgroupSize, constants, buffers, argsInC, ...rest } = given;
  const launch = { source: 0, workgroups, ...(constants && { constants }) };
  const inC = [{ ...launch, workgroupSize, args: argsInC }];
  return {
    ...rest,
    job: {
      version: JOB_VERSION,
      sources: [{ language: 'wgsl', text: '' }],
      buffers,
      launches: [{ ...launch, args: Object.keys(buffers) }],
    },
    launchesIn: { cuda: inC, opencl: inC },
  };
}

function dataOf<Size>(
  question: LessonQuestion<Size>,
  language: KernelLanguage,
  sizes = question.sizes,
): KernelExerciseData {
  const worded = (text: string): string => wordedIn(language, text);
  const texts = (part: 'starter' | 'solution'): ByLanguage<string> => ({
    wgsl: question[part],
    cuda: question.inC[`./${part}.${FILE_ENDINGS.cuda}`],
    opencl: question.inC[`./${part}.${FILE_ENDINGS.opencl}`],
  });
  return {
    title: worded(question.title),
    prompt: worded(question.prompt),
    hints: question.hints.map(worded),
    explanation: worded(question.explanation),
    starters: texts('starter'),
    references: texts('solution'),
    cases: sizes.map((size) => caseOf(question.pose(size))),
    schedule: question.schedule,
    tolerance: question.tolerance,
  };
}

/** An exercise in which the reader completes or repairs a kernel, in any of the three languages. */
export function kernelExercise<Size>(
  ask: (language: KernelLanguage) => LessonQuestion<Size>,
): LessonExercise<Size> {
  const data: LessonExercise<Size>['data'] = (language, sizes) =>
    dataOf(ask(language), language, sizes);
  return {
    kind: 'kernel',
    seeded: false,
    data,
    sizes: () => ask('wgsl').sizes,
    pose(seed, language = 'wgsl') {
      const question = (own: KernelLanguage): Question => ({
        data: data(own),
        diagnose: ask(own).diagnose,
      });
      const task = kernelTask(question, seed, language);
      return {
        ...task,
        wrongAnswers: language === 'wgsl' ? ask(language).wrongAnswers : [],
        // A test compiles every starter, so a reader who only scrolls past needs no compiler.
        compile: async (text) => (text === task.starter ? undefined : task.compile(text)),
      };
    },
  };
}
