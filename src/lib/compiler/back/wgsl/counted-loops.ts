// A browser guards each loop that it cannot count against running for ever, and the driver then
// cannot unroll it, which can cost a factor of seven. It can count only a `for` that goes in ones
// towards a constant. So a loop whose turns are known as it starts is written to count them down.
import { isRegister, type Compute, type Instruction, type Loop } from '../../ir/program';
import type { Operand, Register } from '../../ir/program';
import { flatten, registersRead, registersWritten, rewrite } from '../../ir/walk';

/** What gives a loop's turns. The operands have their values from just before it. */
export interface Count {
  /** Whether there is a first turn. */
  starts: Register;
  scalar: 'i32' | 'u32';
  /** One of these is the counter, and the other its bound. */
  low: Operand;
  high: Operand;
  /** By how much they approach in a turn. */
  stride: number;
  /** Whether there is still a turn when they are equal. */
  inclusive: boolean;
}

const RANGES = { i32: [-(2 ** 31), 2 ** 31 - 1], u32: [0, 2 ** 32 - 1] };
const isWord = (scalar: string): scalar is Count['scalar'] => scalar in RANGES;

/** What the register `root` held as the turn began, plus `offset`, modulo 2³². */
interface Shifted {
  root: number;
  offset: number;
}

/** Follows the code, and returns a function that describes a register at its end. */
function shiftsAfter(code: Instruction[]): (id: number) => Shifted | undefined {
  const written = new Map<number, Shifted | undefined>();
  const valueOf = (id: number): Shifted | undefined =>
    written.has(id) ? written.get(id) : { root: id, offset: 0 };
  const plus = (operand: Operand, by: number): Shifted | undefined => {
    const from = isRegister(operand) && isWord(operand.scalar) ? valueOf(operand.id) : undefined;
    return from && { root: from.root, offset: (from.offset + by) | 0 };
  };
  const resultOf = (each: Instruction): Shifted | undefined => {
    if (each.op === 'move') return plus(each.value, 0);
    if (each.op !== 'compute') return undefined;
    const [a, b] = each.args;
    if (each.operation === 'toI32' || each.operation === 'toU32') return plus(a, 0);
    if (each.operation === 'sub') return isRegister(b) ? undefined : plus(a, -Number(b));
    if (each.operation !== 'add') return undefined;
    return !isRegister(b) ? plus(a, Number(b)) : isRegister(a) ? undefined : plus(b, Number(a));
  };
  for (const each of code) {
    const result = resultOf(each);
    for (const { id } of flatten([each]).flatMap(registersWritten)) written.set(id, result);
  }
  return valueOf;
}

/** The registers that may differ from turn to turn, once `head` has run. */
function varyingAfter(head: Instruction[], loop: Loop): Set<number> {
  const varying = new Set(
    flatten(loop.body)
      .flatMap(registersWritten)
      .map(({ id }) => id),
  );
  for (const each of head) {
    const mayChange =
      (each.op === 'load' &&
        (each.place.variable.writable || each.place.variable.binding === undefined)) ||
      registersRead(each).some(({ id }) => varying.has(id));
    for (const { id } of registersWritten(each)) varying[mayChange ? 'add' : 'delete'](id);
  }
  return varying;
}

/** `head` is what the loop does before it compares. */
function countOf(loop: Loop, head: Instruction[], test: Compute): Count | undefined {
  const { operation, scalar, args, target } = test;
  if (!['lt', 'le', 'gt', 'ge'].includes(operation) || !isWord(scalar)) return undefined;
  const [low, high] = operation.startsWith('l') ? args : args.toReversed();
  const inclusive = operation.endsWith('e');
  const varying = varyingAfter(head, loop);
  const varies = (operand: Operand): boolean => isRegister(operand) && varying.has(operand.id);
  const rises = varies(low);
  const [counter, bound] = rises ? [low, high] : [high, low];
  if (!isRegister(counter) || varies(bound)) return undefined;

  const root = shiftsAfter(head)(counter.id)?.root;
  const next = root === undefined ? undefined : shiftsAfter(loop.body)(root);
  if (!next || next.root !== root) return undefined;
  const stride = rises ? next.offset : -next.offset;
  // A counter that wraps round would meet its bound again.
  const overshoot = inclusive ? stride : stride - 1;
  const [least, most] = RANGES[scalar];
  const room = isRegister(bound) ? 0 : rises ? most - Number(bound) : Number(bound) - least;
  if (stride < 1 || overshoot > room) return undefined;
  return { starts: target, scalar, low, high, stride, inclusive };
}

const HEAD_OPS = ['step', 'move', 'compute', 'input', 'length', 'load'];

/**
 * Takes the test out of each loop that can be counted. What led up to the test now runs before the
 * loop and at the end of each turn.
 */
export function withCountedLoops(body: Instruction[]): {
  body: Instruction[];
  counts: Map<Loop, Count>;
} {
  const counts = new Map<Loop, Count>();
  const convert = (code: Instruction[]): Instruction[] =>
    rewrite(code, (each) => {
      const loop = each.op === 'block' && each.body.length === 1 ? each.body[0] : undefined;
      if (each.op !== 'block' || loop?.op !== 'loop') return each;
      const at = loop.body.findIndex(({ op }) => !HEAD_OPS.includes(op));
      const [test, exit] = [loop.body[at - 1], loop.body[at]];
      if (test?.op !== 'compute' || exit?.op !== 'if' || exit.then.length > 0) return each;
      const [leave] = exit.otherwise;
      const isTest = isRegister(exit.condition) && exit.condition.id === test.target.id;
      if (!isTest || leave?.op !== 'break' || leave.label !== each.label) return each;
      const count = countOf(loop, loop.body.slice(0, at - 1), test);
      if (!count) return each;

      const head = loop.body.slice(0, at);
      const turned: Loop = { ...loop, body: [...convert(loop.body.slice(at + 1)), ...head] };
      counts.set(turned, count);
      return [...head, { ...each, body: [turned] }];
    });
  return { body: convert(body), counts };
}
