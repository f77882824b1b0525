// Makes an exercise's data into a task that a reader can answer.
import { recogniseLanguage } from '$lib/compiler';
import type { Source } from '$lib/job';
import type { KernelLanguage } from '$lib/text/kernel-language';
import type { Exercise, Task } from '../exercise';
import { homeLanguage, languagesOf } from './format';
import type { Diagnose, KernelExerciseData, KernelVerdict, OwnExercise, TestCase } from './format';

export interface KernelTask extends Task<string, KernelVerdict> {
  language: KernelLanguage;
  /** Present where the reader is shown them, since the prompt may not describe them. */
  cases?: TestCase[];
  /** Rejects with a `CompileError` if an answer does not compile. */
  compile(source: string): Promise<void>;
}

export interface Question {
  data: KernelExerciseData;
  diagnose?: Diagnose;
}

/** Even a module that has been loaded takes a while to import, which adds up over a class. */
let grader: typeof import('./grade') | undefined;

/** `ask` gives the exercise as it is worded for a reader of one language. */
export function kernelTask(
  ask: (language: KernelLanguage) => Question,
  seed: number,
  language: KernelLanguage,
): KernelTask {
  const question = ask(language);
  const { data } = question;
  const { title, prompt, hints, explanation, starters, references } = data;
  const languages = languagesOf(data);
  const questions = { [language]: question };
  // An answer is only text, in a hand-in too, so its language is told from the text.
  const answerOf = (text: string): Source => ({
    language: recogniseLanguage(text) ?? language,
    text,
  });
  return {
    ...{ title, prompt, hints, explanation, language, languages },
    starter: starters[language] ?? '',
    solution: references[language] ?? references[homeLanguage(data)] ?? '',
    wrongAnswers: [],
    languageOf: (text) => languages.find((each) => each === answerOf(text).language) ?? language,
    accepts: (value) => typeof value === 'string',
    compile: async (text) => (await import('./interface')).compileAnswer(data, answerOf(text)),
    async grade(text, signal) {
      const { gradeKernel } = (grader ??= await import('./grade'));
      const answer = answerOf(text);
      const { data, diagnose } = (questions[answer.language] ??= ask(answer.language));
      return gradeKernel(data, answer, { seed, diagnose, signal });
    },
  };
}

export function ownExercise(data: OwnExercise): Exercise<KernelTask> {
  return {
    kind: 'kernel',
    seeded: false,
    own: true,
    pose(seed, wanted) {
      const language = languagesOf(data).find((each) => each === wanted) ?? homeLanguage(data);
      return { ...kernelTask(() => ({ data }), seed, language), cases: data.cases };
    },
  };
}
