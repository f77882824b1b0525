import { BASE_LOCALE, setLanguage } from '$lib/text/locale';
import { afterEach, expect, test } from 'vitest';
import { numericExercise, parseNumber, swapMarks } from './numeric';

afterEach(() => setLanguage({ code: BASE_LOCALE, translations: {} }));

test.each([
  ['12,288', 12288],
  ['12 288.5', 12288.5],
  [' −20.5 ', -20.5],
  ['0,125', 0.125],
  ['2,5', 2.5],
  ['3e6', 3e6],
  ['', NaN],
  ['0x10', NaN],
  ['1,2,3', NaN],
  ['12 reads', NaN],
])('reads "%s" as %d', (text, value) => {
  expect(parseNumber(text)).toBe(value);
});

test('reads Spanish numbers on a Spanish page', () => {
  setLanguage({ code: 'es', translations: {} });
  const typed = ['12.288,5', '1,500', '1.500', '0.25'];
  const kept = typed.map(swapMarks);
  expect(kept.map(swapMarks)).toEqual(typed);
  // Whoever grades them may be reading in English.
  setLanguage({ code: BASE_LOCALE, translations: {} });
  expect(kept.map(parseNumber)).toEqual([12288.5, 1.5, 1500, 0.25]);
});

test('the tolerance is relative, and a seed repeats its numbers', async () => {
  const exercise = numericExercise((draw) => ({
    title: '',
    prompt: String(draw.integer(0, 1e6)),
    hints: [],
    explanation: '',
    answer: -200,
    tolerance: 0.01,
    mistakes: [],
  }));
  expect((await exercise.pose(1).grade('-201.9')).passed).toBe(true);
  expect((await exercise.pose(1).grade('-202.1')).passed).toBe(false);
  expect(exercise.pose(1).prompt).toBe(exercise.pose(1).prompt);
  expect(exercise.pose(1).prompt).not.toBe(exercise.pose(2).prompt);
});
