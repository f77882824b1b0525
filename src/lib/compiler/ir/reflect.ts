// What a host needs to know in order to launch a program.
import { CompileError } from '../source';
import type { BindPoint, Program } from './program';
import type { Texture } from './textures';
import { contains, type DataType } from './types';
import { flatten } from './walk';

export interface BindingInfo {
  /** Its position among a launch's buffers. */
  binding: number;
  /** WGSL's own `@group` and `@binding`. */
  boundAt?: BindPoint;
  name: string;
  type: DataType;
  /** Present for a texture, whose `type` is then an array of its texels. */
  texture?: Texture;
  space: 'storage' | 'uniform';
  access: 'read' | 'read_write';
  /** The entry point names it, so a launch must bind it. */
  used: boolean;
  read: boolean;
  written: boolean;
  atomic: boolean;
  minBytes: number;
}

export interface KernelInfo {
  entryPoint: string;
  workgroupSize: [number, number, number];
  workgroupBytes: number;
  overrides: string[];
  bindings: BindingInfo[];
  /** The names of those that the entry point uses. */
  samplers: string[];
  /** If so, its results may differ between devices, whose subgroups differ in size. */
  usesSubgroups: boolean;
  /** Set if it has channels or is `autorun`, so that only an FPGA can run it. */
  circuitOnly?: true;
}

const described = new WeakMap<Program, KernelInfo>();

export function describeProgram(program: Program): KernelInfo {
  if (!described.has(program)) described.set(program, describe(program));
  return described.get(program) as KernelInfo;
}

function describe(program: Program): KernelInfo {
  const { entryPoint, workgroupSize, overrides, used } = program;
  const instructions = flatten(program.body);
  const read = new Set(
    instructions.flatMap((each) =>
      each.op === 'load' || each.op === 'atomic' ? each.place.variable : [],
    ),
  );
  const written = new Set(
    instructions.flatMap((each) =>
      each.op === 'store' || (each.op === 'atomic' && each.operation !== 'load')
        ? each.place.variable
        : [],
    ),
  );
  // Two entry points may each have their own variable at one binding.
  const byBinding = new Map<number, BindingInfo>();
  for (const variable of program.variables) {
    const { binding, boundAt, name, type, texture, space, writable } = variable;
    if (binding === undefined || byBinding.get(binding)?.used) continue;
    byBinding.set(binding, {
      binding,
      ...(boundAt && { boundAt }),
      name,
      type,
      ...(texture && { texture }),
      space: space as BindingInfo['space'],
      access: writable ? 'read_write' : 'read',
      used: used.has(variable),
      read: read.has(variable),
      written: written.has(variable),
      atomic: contains(type, (part) => part.kind === 'scalar' && part.atomic === true),
      minBytes: type.size,
    });
  }
  const bindings = [...byBinding.values()].sort((a, b) => a.binding - b.binding);
  const workgroupBytes = workgroupBytesOf(program);
  const samplers = program.samplers?.map(({ name }) => name) ?? [];
  const usesSubgroups = program.subgroupSize !== undefined;
  return {
    entryPoint,
    workgroupSize,
    workgroupBytes,
    overrides,
    bindings,
    samplers,
    usesSubgroups,
    ...(program.circuit?.only && { circuitOnly: true }),
  };
}

/** Bytes of work-group memory that one work-group needs. A GPU's subgroups need no scratch. */
export const workgroupBytesOf = ({ used, subgroupSize }: Program): number =>
  [...used]
    .filter(({ space, name }) => space === 'workgroup' && (name || !subgroupSize))
    .reduce((sum, { type }) => sum + type.size, 0);

/** Throws a `CompileError` if only the simulator can run the program. */
export function requireRunnable(program: Program): Program {
  if (program.refusal) throw new CompileError(program.refusal);
  return program;
}
