import { parseAst } from 'vite';
import { expect, test } from 'vitest';
import { inlineMessages } from './inline-messages.js';
import { literalOf } from './localise.js';

const keys = ['yes', 'no', 'cells', 'unit'];
const catalogue = {
  slot: 'abc',
  keys,
  movable: new Set(['yes', 'no', 'cells']),
  plain: new Set(['yes', 'no', 'unit']),
};

function inlined(code: string) {
  const result = inlineMessages(code, parseAst(code), new Map([['t', catalogue]]));
  const [line] = result.code.replaceAll('/* @__PURE__ */ ', '').split('\n');
  return { ...result, line };
}

test.each([
  ["é = t('yes');", 'é = (__MESSAGE_abc_0__());'],
  ["x = t(a ? 'yes' : 'no');", 'x = (a ? __MESSAGE_abc_0__() : __MESSAGE_abc_1__());'],
  ["x = t('cells');", 'x = __fillMessage(__MESSAGE_abc_2__());'],
  [
    "x = t('yes', { a: t('no') });",
    'x = __fillMessage(__MESSAGE_abc_0__(), { a: (__MESSAGE_abc_1__()) });',
  ],
])('%s takes its message with it', (code, expected) => {
  expect(inlined(code).line).toBe(expected);
});

test.each(['t(key);', "t(a ? 'yes' : key);", "t('unit');", "other('yes');"])(
  '%s is left alone',
  (code) => {
    expect(inlined(code)).toMatchObject({ code, moved: [] });
  },
);

test('it finds every way to a key but the calls that it rewrote', () => {
  const { words, patterns } = inlined(
    "t('yes'); t(['no'][i]); x = { cells: 1 }; t(`${a}Help`); t(`${a}${b ? 'In' : 'Out'}`); y = `${a}`;",
  );
  expect(words).toEqual(['no', 'cells', 'In', 'Out']);
  const computed = ['brokenHelp', 'goIn', 'goOut', 'yes'].filter((key) =>
    patterns.some((pattern) => pattern.test(key)),
  );
  expect(computed).toEqual(['brokenHelp', 'goIn', 'goOut']);
});

test('a message is the same once it has been written into a script', () => {
  const messages = { code: 'Use `a` or ${b}, "c" and \\d.\nDone.', 'en:n': { other: '{count}' } };
  expect(new Function(`return ${literalOf(messages)}`)()).toEqual(messages);
});
