// The declarations outside any function.
import type { AbstractElem, GlobalVarElem, OverrideElem, StructElem } from 'wesl/core';
import type { Variable } from '../../ir/program';
import { alignOf, dataTypeOf, layOutStruct, sizeOf } from './layout';
import { LIMITS } from './limits';
import {
  fitsSpace,
  isHandle,
  isInteger,
  isRuntimeSized,
  typeName,
  type AddressSpace,
  type Type,
} from './types';
import { attributeNumber, attributesOf } from './attributes';
import { binderOf, type Binder } from './bindings';
import type { Context, Meaning, Signature } from './context';
import { signatureOf } from './functions';
import { declareHandle } from './handles';
import {
  constant,
  constAssert,
  declaredName,
  requirePrivateType,
  typedInitialiser,
} from './locals';
import { uniformLayoutProblem } from './portability';
import { computeStages, DRAWING_FEATURES, drawingStages, functionName } from './stages';
import { checkTypeDepth } from './type-depth';
import { ADDRESS_SPACES, isFixedPart, refuseRedeclared, resolveType } from './type-expressions';
import { represent, value, type Value } from './values';

export interface Globals {
  /** The names and `@id`s by which the host can set overrides. */
  overrides: string[];
  /** The first values of `var<private>`s that have one. */
  initialValues: Map<Variable, Value>;
}

/**
 * Checks the declarations, and gives the functions among them. In a module that also draws, only
 * the kernels are checked, and the rest as they come to name it.
 */
export function declareGlobals(
  context: Context,
  nodes: readonly AbstractElem[],
  constants: Readonly<Record<string, number>>,
): Globals & { functions: Signature[] } {
  const globals = declareNames(context, nodes, constants);
  for (const node of nodes) {
    if (node.kind !== 'override') continue;
    const key = overrideKey(context, node);
    if (globals.overrides.includes(key))
      context.fail(node, 'declaredTwice', { name: `@id(${key})` });
    globals.overrides.push(key);
  }
  const draws = drawingStages(nodes).length > 0;
  const names = draws ? computeStages(nodes).map(functionName) : [...context.globals.keys()];
  const functions = names.flatMap((name) => {
    const meaning = context.lookup(name);
    return meaning?.is === 'function' ? [meaning.signature] : [];
  });
  for (const node of nodes) if (node.kind === 'assert') constAssert(context, node);
  return { ...globals, functions };
}

/** Makes each name known. What it stands for is worked out when it is first looked up. */
export function declareNames(
  context: Context,
  nodes: readonly AbstractElem[],
  constants: Readonly<Record<string, number>>,
): Globals {
  const globals: Globals = { overrides: [], initialValues: new Map() };
  const bind = binderOf(context, nodes);
  const draws = drawingStages(nodes).length > 0;
  const declare = (
    name: string,
    node: AbstractElem & { start: number; end: number },
    work: () => Meaning,
  ): void => {
    if (context.globals.has(name)) context.fail(node, 'declaredTwice', { name });
    if (name.startsWith('__')) context.fail(node, 'twoUnderscores');
    let meaning: Meaning | undefined;
    let working = false;
    context.globals.set(name, () => {
      if (meaning) return meaning;
      if (working) context.fail(node, 'cyclic', { name });
      working = true;
      return (meaning = context.atModuleScope(() => context.nested(node, work)));
    });
  };

  for (const node of nodes) {
    if (node.kind === 'const' || node.kind === 'alias' || node.kind === 'struct')
      attributesOf(context, node.attributes, []);
    switch (node.kind) {
      case 'const':
        declare(declaredName(node), node, () => constant(context, node));
        break;
      case 'override':
        declare(declaredName(node), node, () => override(context, node, constants));
        break;
      case 'gvar':
        declare(declaredName(node), node, () => globalVariable(context, node, globals, bind));
        break;
      case 'alias':
      case 'struct':
        declare(node.name.ident.originalName, node.name, () => ({
          is: 'type',
          type: node.kind === 'alias' ? resolveType(context, node.typeRef) : struct(context, node),
        }));
        break;
      case 'fn':
        declare(node.name.ident.originalName, node.name, () => ({
          is: 'function',
          signature: signatureOf(context, node),
        }));
        break;
      case 'directive':
        if (node.directive.kind !== 'enable') break;
        for (const { name } of node.directive.extensions) {
          const forDrawing = draws && DRAWING_FEATURES.get(name);
          const feature = name === 'subgroups' ? name : forDrawing;
          context.enabled.add(feature || context.fail(node, 'unsupported', { feature: name }));
        }
        break;
      case 'import':
        context.fail(node, 'unsupported', { feature: 'import' });
    }
  }
  return globals;
}

/** A struct that a kernel uses may also pass between the stages that draw. */
const MEMBER_ATTRIBUTES = ['align', 'size', 'builtin', 'location', 'interpolate', 'invariant'];

function struct(context: Context, node: StructElem): Type {
  if (node.members.length > LIMITS.members)
    context.fail(node.name, 'tooManyMembers', { limit: LIMITS.members });
  const names = new Set<string>();
  const members = node.members.map((member, index) => {
    const { name } = member.name;
    if (names.has(name)) context.fail(member, 'declaredTwice', { name });
    names.add(name);
    const type = resolveType(context, member.typeRef);
    const endsWithArray =
      index === node.members.length - 1 && type.kind === 'array' && type.count === null;
    if (!isFixedPart(type) && !endsWithArray)
      context.fail(member, 'badMember', { type: typeName(type) });

    const attributes = attributesOf(context, member.attributes, MEMBER_ATTRIBUTES);
    if (attributes.has('size') && isRuntimeSized(type))
      context.fail(member, 'badAttribute', { name: 'size' });
    const align = attributeNumber(context, attributes.get('align')) ?? alignOf(type);
    const size = attributeNumber(context, attributes.get('size')) ?? sizeOf(type);
    if (align < alignOf(type) || (align & (align - 1)) !== 0 || size < sizeOf(type))
      context.fail(member, 'badLayout', { name, align: alignOf(type), size: sizeOf(type) });
    return { name, type, align, size, builtin: attributes.get('builtin')?.word };
  });
  if (members.length === 0) context.fail(node.name, 'emptyStruct');
  const type = layOutStruct(node.name.ident.originalName, members);
  checkTypeDepth(context, type, node.name);
  if (type.size >= 2 ** 32) context.fail(node.name, 'typeTooLarge', { type: type.name });
  return type;
}

const MOST_ID = 65_535;

export function overrideKey(context: Context, node: OverrideElem): string {
  const id = attributeNumber(context, attributesOf(context, node.attributes, ['id']).get('id'));
  if (id !== undefined && id > MOST_ID)
    context.fail(node, 'doesNotFit', { value: String(id), type: '@id' });
  return String(id ?? declaredName(node));
}

function override(
  context: Context,
  node: OverrideElem,
  constants: Readonly<Record<string, number>>,
): Meaning {
  const name = declaredName(node);
  const key = overrideKey(context, node);
  const { type, initial } = typedInitialiser(context, node);
  if (type.kind !== 'scalar') context.fail(node, 'overrideNotScalar', { type: typeName(type) });
  if (initial?.phase === 'runtime') context.fail(node, 'needsConstant');

  let component = initial?.components[0];
  if (Object.hasOwn(constants, key)) {
    const given = Number(constants[key]);
    if (!Number.isFinite(given))
      context.fail(node, 'doesNotFit', { value: String(given), type: type.scalar });
    if (type.scalar === 'bool') component = Number(given !== 0);
    else
      component = represent(
        context,
        isInteger(type.scalar) ? Math.trunc(given) : given,
        type.scalar,
        node,
      );
  }
  if (component === undefined) context.fail(node, 'overrideUnset', { name });
  return { is: 'value', value: value(type, [component], 'override'), declaredBy: 'override' };
}

function globalVariable(
  context: Context,
  node: GlobalVarElem,
  globals: Globals,
  bind: Binder,
): Meaning {
  const name = declaredName(node);
  const { type, initial } = typedInitialiser(context, node);
  if (isHandle(type)) return declareHandle(context, node, type, bind);
  const [word, access, extra] = node.template?.map((each) => each.name) ?? [];
  const accessFits = !access || (word === 'storage' && /^read(_write)?$/.test(access));
  if (!ADDRESS_SPACES.includes(word) || word === 'function' || !accessFits || extra)
    context.fail(node, 'needsSpace', { name });
  refuseRedeclared(context, node, [word, access]);
  const space = word as AddressSpace;
  const writable = space === 'storage' ? access === 'read_write' : space !== 'uniform';
  const isBuffer = space === 'storage' || space === 'uniform';

  if (space === 'private') requirePrivateType(context, type, space, node);
  if (!fitsSpace(type, space, writable))
    context.fail(node, 'badSpaceForType', {
      type: typeName(type),
      space: access ? `${space}, ${access}` : space,
    });
  if (initial && space !== 'private') context.fail(node, 'noInitialiser', { space });
  if (initial?.phase === 'runtime') context.fail(node, 'needsConstant');

  if (!isBuffer) attributesOf(context, node.attributes, []);
  const bound = isBuffer ? bind(node) : {};

  const caution = space === 'uniform' && uniformLayoutProblem(context, dataTypeOf(type), node);
  if (caution) context.cautions.push(caution);

  const reference = context.addVariable(type, { name, space, writable, ...bound });
  if (initial) globals.initialValues.set(reference.place.variable, initial);
  return { is: 'variable', reference };
}
