import { expect, test } from 'vitest';
import { toCsv } from './results';

test('every key becomes a column, and a missing value an empty cell', () => {
  expect(
    toCsv([
      { a: 1, b: 'x, "y"' },
      { a: -1.5e-9, c: 3 },
    ]),
  ).toBe('a,b,c\r\n1,"x, ""y""",\r\n-1.5e-9,,3\r\n');
});

test.each(['=1+1', '+1', '-1+1', '@SUM(A1)', ' =1', '\tx', '＝1', '=1\n2'])(
  'the text %j is no formula, as a name or as a value',
  (text) => {
    expect(toCsv([{ [text]: text }])).toBe(`"'${text}"\r\n"'${text}"\r\n`);
  },
);

test.each(['a;=1+1', 'a\t+1', '\t=1', 'a\n@b', 'a;"-1', 'a; =1'])(
  'the text %j holds no formula for a spreadsheet that splits it elsewhere',
  (text) => {
    for (const cell of toCsv([{ [text]: text }]).split(/[;\t\r\n]/))
      expect(cell).not.toMatch(/^[" ]*[=+\-@]/);
  },
);
