// Writes a program as one WGSL function, with the same bindings.
//
// A browser accepts the result's barriers whenever `findNonUniformBarrier` accepts the program's.
// That holds because the control flow keeps its shape: a block becomes a `switch` of one case, and
// a break out of several becomes a flag that is set exactly where the break was.
import { bitsOf } from '../../ir/intrinsics';
import { isRegister, type Input, type Instruction, type Operand } from '../../ir/program';
import type { Block, Collective, Loop, Place, Program, Register, Variable } from '../../ir/program';
import { promoteLocals } from '../../ir/promote';
import { operandTypes } from '../../ir/signatures';
import { SCALAR_BYTES, type Scalar } from '../../ir/types';
import { flatten, partsOf, registersWritten } from '../../ir/walk';
import { simplifyBlocks } from './blocks';
import { withCountedLoops, type Count } from './counted-loops';
import { expression, literal, takesLiteral, wgslScalar } from './expressions';
import { libraryFunction, libraryText } from './library';
import { isWholeLocal, wordArraysOf, type Address, type WordArray } from './memory';
import { variableRegisters } from './registers';

const BUILT_INS: Record<Input, string> = {
  localId: 'local_invocation_id',
  localIndex: 'local_invocation_index',
  globalId: 'global_invocation_id',
  groupId: 'workgroup_id',
  groupCount: 'num_workgroups',
};

export interface Shader {
  /** Its entry point is called `main`. */
  text: string;
  /** The bindings that it declares as uniform buffers. The others are storage. */
  uniforms: number[];
}

const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** A WGSL `loop` or `switch` that is being written. */
interface Scope {
  /** The block that its `break` leaves. */
  label?: number;
  /** The blocks further out that are left from inside it. */
  passed: Set<number>;
}

class Writer {
  private readonly arrays: Map<Variable, WordArray>;
  private readonly variables: Map<number, Register>;
  private readonly inputs = new Set<Input>();
  /** Known numbers that have to reach an operation as run-time values, with their names. */
  private readonly numbers = new Map<string, string>();
  private readonly scopes: Scope[] = [];
  private readonly flagged = new Set<number>();
  /** The functions of the library that the shader calls. */
  private readonly called = new Set<string>();
  private usesSubgroups = false;
  /** The block whose end is the end of the kernel. Leaving it is a `return`. */
  private readonly outermost?: number;

  constructor(
    private readonly program: Program,
    private readonly body: Instruction[],
    private readonly counts: Map<Loop, Count>,
  ) {
    this.arrays = wordArraysOf(body);
    this.variables = variableRegisters(body);
    const last = body.at(-1);
    this.outermost = last?.op === 'block' ? last.label : undefined;
  }

  write(): Shader {
    const statements = this.lines(this.body);
    const arrays = [...this.arrays.values()].sort((a, b) => a.variable.id - b.variable.id);
    const declared = (local: boolean): string[] =>
      arrays.filter(({ isLocal }) => isLocal === local).map((array) => array.declaration());
    const parameters = [...this.inputs].map(
      (input) =>
        `@builtin(${BUILT_INS[input]}) ${input}: ${input === 'localIndex' ? 'u32' : 'vec3u'}`,
    );
    const text = [
      ...(this.usesSubgroups ? ['enable subgroups;', 'diagnostic(off, subgroup_uniformity);'] : []),
      ...declared(false),
      ...libraryText(this.called),
      '',
      `@compute @workgroup_size(${this.program.workgroupSize.join(', ')})`,
      `fn main(${parameters.join(', ')}) {`,
      ...indent([
        ...[...this.numbers].map(([text, name]) => `let ${name} = ${text};`),
        ...declared(true),
        ...[...this.variables.values()].map(
          ({ id, scalar }) => `var r${id}: ${wgslScalar(scalar)};`,
        ),
        ...[...this.flagged].map((label) => `var leaves${label}: bool;`),
        ...statements,
      ]),
      '}\n',
    ].join('\n');
    const uniforms = arrays.flatMap(({ asStruct, variable }) =>
      asStruct ? (variable.binding ?? []) : [],
    );
    return { text, uniforms };
  }

  private runTime(text: string): string {
    if (!this.numbers.has(text)) this.numbers.set(text, `k${this.numbers.size}`);
    return this.numbers.get(text) as string;
  }

  private operand(operand: Operand, scalar: Scalar, asLiteral = true): string {
    if (isRegister(operand)) return `r${operand.id}`;
    const text = literal(operand, scalar);
    if (text === undefined) return `bitcast<f32>(${this.runTime(`${bitsOf(Number(operand))}u`)})`;
    return asLiteral ? text : this.runTime(text);
  }

  private assign({ id }: Register, value: string): string {
    return `${this.variables.has(id) ? '' : 'let '}r${id} = ${value};`;
  }

  private array(variable: Variable): WordArray {
    return this.arrays.get(variable) as WordArray;
  }

  private address({ offset, subscripts }: Place, extra: number): Address {
    const terms = subscripts.map(({ index, count, stride }) => {
      // WebGPU keeps every access inside its variable, which is more than C promises.
      if (isRegister(index) && !this.program.rules.confinesAccesses)
        return { index: index.scalar === 'i32' ? `u32(r${index.id})` : `r${index.id}`, stride };
      const last = isRegister(count) ? `r${count.id} - 1u` : `${Number(count) - 1}u`;
      const unsigned = !isRegister(index)
        ? `${Math.max(0, Number(index))}u`
        : index.scalar === 'i32'
          ? `u32(max(r${index.id}, 0i))`
          : `r${index.id}`;
      return { index: `min(${unsigned}, ${last})`, stride };
    });
    return { offset: offset + extra, terms };
  }

  private lines(body: Instruction[]): string[] {
    return body.flatMap((each) => this.statement(each));
  }

  private leave(label: number): string {
    if (label === this.outermost) return 'return;';
    const crossed = this.scopes.slice(this.scopes.findLastIndex((s) => s.label === label) + 1);
    if (crossed.length === 0) return 'break;';
    for (const { passed } of crossed) passed.add(label);
    this.flagged.add(label);
    return `leaves${label} = true; break;`;
  }

  private loopHead(loop: Loop): string {
    const count = this.counts.get(loop);
    if (!count) return 'loop {';
    const { starts, scalar, stride, inclusive } = count;
    const [low, high] = [count.low, count.high].map((each) => this.operand(each, scalar));
    const gap = `u32(${high} - ${low})`;
    const reach = inclusive ? gap : `(${gap} - 1u)`;
    const turns = stride === 1 && !inclusive ? gap : `${reach} / ${stride}u + 1u`;
    return `for (var left = select(0u, ${turns}, r${starts.id}); left > 0u; left--) {`;
  }

  private scope(owner: Block | Loop, label?: number): string[] {
    const isLoop = owner.op === 'loop';
    const scope: Scope = { label, passed: new Set() };
    this.scopes.push(scope);
    const inside = indent(this.lines(owner.body));
    this.scopes.pop();
    return [
      ...(label !== undefined && this.flagged.has(label) ? [`leaves${label} = false;`] : []),
      isLoop ? this.loopHead(owner) : 'switch 0 { default {',
      ...inside,
      isLoop ? '}' : '} }',
      ...[...scope.passed].map((outer) => `if leaves${outer} { break; }`),
    ];
  }

  private collective({ kind, lanes, args: [first = 1, lane] }: Collective): string {
    this.usesSubgroups = true;
    if (kind === 'shuffle')
      return `subgroupShuffle(${this.operand(first, 'u32')}, ${this.operand(lane, 'u32')})`;
    const votes = `subgroupBallot(${this.operand(first, 'bool')}).x`;
    return kind === 'active' ? votes : `${votes} & ${this.operand(lanes, 'u32')}`;
  }

  private statement(each: Instruction): string[] {
    switch (each.op) {
      case 'compute': {
        const { operation, scalar, args } = each;
        const operands = operandTypes(operation, scalar).map((type, i) => {
          const arg = args[i];
          return this.operand(arg, type, isRegister(arg) || takesLiteral(operation, i, arg));
        });
        const own = this.program.rules.language !== 'wgsl' && libraryFunction(operation, scalar);
        if (own) this.called.add(own);
        return [
          this.assign(
            each.target,
            own ? `${own}(${operands.join(', ')})` : expression(operation, scalar, operands),
          ),
        ];
      }
      case 'move':
        return [this.assign(each.target, this.operand(each.value, each.target.scalar))];
      case 'input': {
        this.inputs.add(each.input);
        const axis = each.input === 'localIndex' ? '' : `.${'xyz'[each.axis]}`;
        return [this.assign(each.target, each.input + axis)];
      }
      case 'length': {
        const bytes = `${this.array(each.variable).bytes} - ${each.offset}u`;
        return [this.assign(each.target, `(${bytes}) / ${each.stride}u`)];
      }
      case 'load':
        return each.parts.map(({ offset, target }) => {
          const address = this.address(each.place, offset);
          const value = this.array(each.place.variable).read(address, target.scalar, each.uniform);
          return this.assign(target, value);
        });
      case 'store': {
        const array = this.array(each.place.variable);
        const parts = each.parts.map((to) => ({ ...to, value: this.operand(to.value, to.scalar) }));
        if (isWholeLocal(each.place) && parts.every(({ scalar }) => SCALAR_BYTES[scalar] === 4))
          return [array.replace(parts)];
        return parts.flatMap(({ offset, scalar, value }) =>
          array.write(this.address(each.place, offset), scalar, value),
        );
      }
      case 'atomic': {
        const { place, target } = each;
        const args = each.args.map((arg) => this.operand(arg, target.scalar));
        return this.array(place.variable).update(
          this.address(place, 0),
          each,
          `r${target.id}`,
          args,
        );
      }
      case 'collective':
        return [this.assign(each.target, this.collective(each))];
      case 'clear':
        return [this.array(each.variable).replace([])];
      case 'barrier':
        return each.orders.map((space) => `${space}Barrier();`);
      case 'if': {
        const [then, otherwise] = [each.then, each.otherwise].map((side) =>
          indent(this.lines(side)),
        );
        const condition = this.operand(each.condition, 'bool');
        if (then.length === 0) return [`if !${condition} {`, ...otherwise, '}'];
        const rest = otherwise.length > 0 ? ['} else {', ...otherwise] : [];
        return [`if ${condition} {`, ...then, ...rest, '}'];
      }
      case 'block': {
        const [first] = each.body;
        if (each.label === this.outermost) return this.lines(each.body);
        if (each.body.length === 1 && first.op === 'loop') return this.scope(first, each.label);
        return this.scope(each, each.label);
      }
      case 'loop':
        return this.scope(each);
      case 'break':
        return [this.leave(each.label)];
      case 'step':
      case 'print':
      case 'trap':
        return [];
    }
  }
}

/** A type that the program needs and WGSL lacks, if there is one. */
export function obstacleToWgsl({ body }: Program): Scalar | undefined {
  return flatten(body)
    .flatMap((each) => [...registersWritten(each), ...('place' in each ? partsOf(each) : [])])
    .find(({ scalar }) => SCALAR_BYTES[scalar] === 8)?.scalar;
}

/** The program must need no type that WGSL lacks. */
export function writeShader(program: Program): Shader {
  // Dropping the dead side of a branch could leave a loop with no exit, which WGSL refuses.
  const simple = simplifyBlocks(promoteLocals(program, { keepExits: true }));
  const { body, counts } = withCountedLoops(simple);
  return new Writer(program, body, counts).write();
}

/** The entry point is called `main`. Ask `obstacleToWgsl` first: precision is never lowered. */
export function writeWgsl(program: Program): string {
  const obstacle = obstacleToWgsl(program);
  if (obstacle) throw new TypeError(`WGSL has no ${obstacle}`);
  return writeShader(program).text;
}
