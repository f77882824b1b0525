import type { ExpressionElem, RefIdentElem, TypeRefElem } from 'wesl/core';
import { sizeOf } from './layout';
import {
  contains,
  fitsSpace,
  isConstructible,
  isHandle,
  isInteger,
  isRuntimeSized,
  scalarType,
  typeName,
  type AddressSpace,
  type MatrixType,
  type Scalar,
  type Type,
  type VectorType,
} from './types';
import type { Context } from './context';
import { evaluate } from './expressions';
import { storageTextureType } from './handles';
import { failUnknownName } from './names';
import { checkTypeDepth } from './type-depth';
import type { Phase } from './values';

export type NamedNode = RefIdentElem | TypeRefElem;

export const nameOf = (node: NamedNode): string =>
  node.kind === 'ref' ? node.ident.originalName : node.name.originalName;
export const templateOf = (node: NamedNode): ExpressionElem[] =>
  (node.kind === 'type' && node.templateParams) || [];

const SCALARS = ['bool', 'i32', 'u32', 'f32'];
const HANDLES = ['sampler', 'texture_2d', 'texture_storage_2d'];
const SUFFIXES: Record<string, Scalar> = { i: 'i32', u: 'u32', f: 'f32' };
export const ADDRESS_SPACES = ['function', 'private', 'workgroup', 'uniform', 'storage'];

/** The vector or matrix that `name` spells; with no suffix its scalar is left abstract. */
export function shapeNamed(name: string): VectorType | MatrixType | undefined {
  const vector = /^vec([234])([iuf]?)$/.exec(name);
  if (vector)
    return { kind: 'vector', size: +vector[1], scalar: SUFFIXES[vector[2]] ?? 'abstract-int' };
  const matrix = /^mat([234])x([234])(f?)$/.exec(name);
  if (!matrix) return;
  const scalar = matrix[3] ? 'f32' : 'abstract-float';
  return { kind: 'matrix', columns: +matrix[1], rows: +matrix[2], scalar };
}

export const isPredeclaredType = (name: string): boolean =>
  [...SCALARS, 'array', 'atomic', 'ptr', ...HANDLES].includes(name) ||
  shapeNamed(name) !== undefined;

/** A whole number that is known before the kernel runs. */
export function knownInteger(
  context: Context,
  node: ExpressionElem,
  latest: Phase,
): { number: number; phase: Phase } {
  const { type, components, phase } = evaluate(context, node);
  if (type.kind !== 'scalar' || !isInteger(type.scalar))
    context.fail(node, 'needsInteger', { found: typeName(type) });
  if (phase !== 'const' && phase !== latest) context.fail(node, 'needsConstant');
  return { number: Number(components[0]), phase };
}

export function resolveType(context: Context, node: ExpressionElem): Type {
  if (node.kind !== 'ref' && node.kind !== 'type')
    context.fail(node, 'notAType', { name: context.text(node) });
  const name = nameOf(node);
  const meaning = context.lookup(name);
  if (!meaning) return context.nested(node, () => predeclaredType(context, node, name));
  if (meaning.is !== 'type') context.fail(node, 'notAType', { name });
  if (templateOf(node).length > 0) context.fail(node, 'noTemplate', { name });
  return meaning.type;
}

function predeclaredType(context: Context, node: NamedNode, name: string): Type {
  const template = templateOf(node);
  const takes = (least: number, most: number, example: string): void => {
    if (template.length < least || template.length > most)
      context.fail(node, most ? 'badTemplate' : 'noTemplate', { name, example });
  };
  const scalarFrom = (allowed: readonly string[]): Scalar => {
    takes(1, 1, `${name}<${allowed[allowed.length - 1]}>`);
    const type = resolveType(context, template[0]);
    if (type.kind !== 'scalar' || !allowed.includes(type.scalar))
      context.fail(
        node,
        name === 'atomic' && typeName(type) === 'f32' ? 'noFloatAtomic' : 'badElement',
        { name, found: typeName(type) },
      );
    return type.scalar;
  };

  const shape = shapeNamed(name);
  if (SCALARS.includes(name) || (shape && SCALARS.includes(shape.scalar))) {
    takes(0, 0, name);
    return shape ?? scalarType(name as Scalar);
  }
  if (shape) return { ...shape, scalar: scalarFrom(shape.kind === 'vector' ? SCALARS : ['f32']) };
  if (name === 'atomic') return { kind: 'atomic', scalar: scalarFrom(['i32', 'u32']) as 'u32' };
  if (name === 'texture_storage_2d') return storageTextureType(context, node);
  if (name === 'texture_2d')
    return { kind: 'texture', texel: scalarFrom(['i32', 'u32', 'f32']) as 'f32', access: 'read' };
  if (name === 'sampler') {
    takes(0, 0, name);
    return { kind: 'sampler' };
  }
  if (name === 'array') {
    takes(1, 2, 'array<f32, 16>');
    return arrayType(context, node, template);
  }
  if (name === 'ptr') {
    takes(2, 3, 'ptr<function, f32>');
    const [space, , access] = template.map((part) => context.text(part));
    const accessFits = !access || (space === 'storage' && /^read(_write)?$/.test(access));
    if (!ADDRESS_SPACES.includes(space) || !accessFits)
      context.fail(node, 'badTemplate', { name, example: 'ptr<function, f32>' });
    const writable = space === 'storage' ? access === 'read_write' : space !== 'uniform';
    const target = resolveType(context, template[1]);
    const isOwn = space === 'function' || space === 'private';
    if (isOwn ? !isConstructible(target) : !fitsSpace(target, space as AddressSpace, writable))
      context.fail(node, 'badSpaceForType', { type: typeName(target), space });
    return { kind: 'pointer', space: space as AddressSpace, target, writable };
  }
  failUnknownName(context, name, node, [...SCALARS, 'array', 'atomic', 'vec2u', 'vec3u', 'vec4f']);
}

/** Whether a type may sit inside an array or, unless it is the last member, a struct. */
export const isFixedPart = (type: Type): boolean =>
  !isRuntimeSized(type) &&
  !contains(type, (part) => part.kind === 'pointer' || isHandle(part) || 'overridden' in part);

function arrayType(context: Context, node: NamedNode, template: ExpressionElem[]): Type {
  const element = resolveType(context, template[0]);
  if (!isFixedPart(element))
    context.fail(node, 'badElement', { name: 'array', found: typeName(element) });
  if (template.length === 1) return { kind: 'array', element, count: null };

  const { number: count, phase } = knownInteger(context, template[1], 'override');
  if (count < 1) context.fail(template[1], 'needsPositive', { value: String(count) });
  const type: Type = { kind: 'array', element, count };
  checkTypeDepth(context, type, node);
  if (sizeOf(type) >= 2 ** 32) context.fail(node, 'typeTooLarge', { type: typeName(type) });
  if (phase !== 'override') return type;
  const size = template[1];
  const isName = size.kind === 'ref' || size.kind === 'type';
  return { ...type, overridden: isName ? nameOf(size) : String(size.start) };
}

/** Words such as `read` are not reserved, so a declaration of that name takes their place. */
export function refuseRedeclared(
  context: Context,
  at: { start: number; end: number },
  words: string[],
): void {
  const name = words.find((word) => context.globals.has(word));
  if (name) context.fail(at, 'redeclaredWord', { name });
}
