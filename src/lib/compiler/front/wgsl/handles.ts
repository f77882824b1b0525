// Textures and samplers, which WGSL calls handles. An expression carries one as a pointer to its
// variable, so that it can be passed to a function and is never copied.
import type { GlobalVarElem } from 'wesl/core';
import type { Variable } from '../../ir/program';
import { DEFAULT_SAMPLER, TEXEL_FORMATS, texelLayout } from '../../ir/textures';
import type { Binder } from './bindings';
import type { Context, Meaning } from './context';
import { dataTypeOf } from './layout';
import { declaredName } from './locals';
import { referenceTo } from './memory';
import { refuseRedeclared, templateOf, type NamedNode } from './type-expressions';
import type { HandleType, TextureType } from './types';

const ACCESSES = ['read', 'write', 'read_write'] as const;

export function storageTextureType(context: Context, node: NamedNode): TextureType {
  const [format, word, extra] = templateOf(node).map((part) => context.text(part));
  const access = ACCESSES.find((each) => each === word);
  if (!access || extra) {
    const name = 'texture_storage_2d';
    context.fail(node, 'badTemplate', { name, example: `${name}<rgba8unorm, write>` });
  }
  refuseRedeclared(context, node, [format, access]);
  if (!TEXEL_FORMATS.includes(format))
    context.fail(node, 'unsupportedFormat', { format, known: TEXEL_FORMATS.join(', ') });
  return { kind: 'texture', texel: texelLayout(format).scalar, format, access };
}

export function declareHandle(
  context: Context,
  node: GlobalVarElem,
  type: HandleType,
  bind: Binder,
): Meaning {
  const name = declaredName(node);
  if (node.template) context.fail(node, 'handleInSpace', { name });
  const { binding, boundAt } = bind(node);
  const { widthOf, samplers = {} } = context.options;
  if (type.kind === 'sampler') {
    // It is no memory, so the program does not list it among its variables.
    const variable: Variable = {
      ...{ id: -1, name, space: 'value', writable: false },
      ...{ type: dataTypeOf(type), boundAt },
    };
    const settings = Object.hasOwn(samplers, name) ? samplers[name] : undefined;
    const { filter = DEFAULT_SAMPLER.filter, address = DEFAULT_SAMPLER.address } = settings ?? {};
    context.samplers.set(variable, { name, boundAt, filter, address, blends: false });
    return { is: 'variable', reference: referenceTo(variable, type) };
  }
  const { format, access } = type;
  const width = widthOf?.({ name, binding }) ?? 0;
  const reference = context.addVariable(type, {
    ...{ name, space: 'storage', writable: access !== 'read', binding, boundAt },
    texture: {
      access,
      ...(format && { format }),
      ...(Number.isInteger(width) && width > 0 && { width }),
    },
  });
  return { is: 'variable', reference };
}
