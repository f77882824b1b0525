import { formatNumber } from '$lib/text/locale';
import { t } from '../messages';
import { drawFrom, type Draw } from './draw';
import type { Exercise, Task, Verdict, Wording } from './exercise';

export interface NumericQuestion extends Wording {
  answer: number;
  /** The error allowed, relative to the answer. Without it, the answer must be exact. */
  tolerance?: number;
  unit?: string;
  /** What each misconception leads to, and what to tell a reader who got there. */
  mistakes: { value: number; feedback: string }[];
}

/** The answer is the text that the reader typed, with English marks: see `swapMarks`. */
export interface NumericTask extends Task<string> {
  unit?: string;
}

const ROUNDING = 1e-9;

/**
 * Between a number as the page's language writes it and as answers are kept, either way. A saved or
 * handed-in 1,500 must mean the same to whoever opens it, in any language.
 */
export function swapMarks(text: string): string {
  if (!formatNumber(0.5).includes(',')) return text;
  return text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));
}

/** Reads a number as people write it in English; NaN if it is not one. */
export function parseNumber(text: string): number {
  const bare = text.trim().replaceAll('−', '-');
  const grouped = /^[+-]?[1-9]\d{0,2}([\s,]\d{3})+(\.\d*)?$/.test(bare);
  // A separator that does not group thousands can only be a decimal mark.
  const plain = (grouped ? bare.replace(/[\s,]/g, '') : bare).replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
}

function grade({ answer, mistakes, tolerance = ROUNDING }: NumericQuestion, text: string): Verdict {
  const given = parseNumber(text);
  if (Number.isNaN(given)) return { passed: false, feedback: t('notANumber') };
  const matches = (value: number): boolean =>
    Math.abs(given - value) <= tolerance * Math.abs(value);
  if (matches(answer)) return { passed: true, feedback: t('correct') };
  const mistake = mistakes.find(({ value }) => matches(value));
  return { passed: false, feedback: mistake?.feedback ?? t('incorrect') };
}

/** A question whose numbers come from a seed and whose answer is one number. */
export function numericExercise(ask: (draw: Draw) => NumericQuestion): Exercise<NumericTask> {
  const written = (value: number): string =>
    swapMarks(formatNumber(value, { maximumSignificantDigits: 12 }));
  return {
    kind: 'numeric',
    seeded: true,
    pose(seed) {
      const question = ask(drawFrom(seed));
      return {
        ...question,
        starter: '',
        solution: written(question.answer),
        wrongAnswers: question.mistakes.map(({ value, feedback }) => ({
          answer: written(value),
          feedback,
        })),
        accepts: (value) => typeof value === 'string',
        grade: (text) => grade(question, text),
      };
    },
  };
}
