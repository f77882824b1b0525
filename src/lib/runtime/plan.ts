import { createProgram, type LaunchCommand, type Limits, type Program, type Size3 } from './device';
import { checkLimit, RuntimeError } from './errors';
import type { Constants, Kernel, LaunchSettings } from './kernel';
import { t } from './messages';
import { RecentCache } from './recent';
import { workgroupShape } from './shape';

export type LaunchPlan = Omit<LaunchCommand, 'buffers'>;

/** What every WebGPU device offers, outside compatibility mode. */
export const DEFAULT_LIMITS: Limits = {
  bufferBytes: 2 ** 27,
  groupsPerAxis: 65_535,
  itemsPerGroup: 256,
  workgroupBytes: 16_384,
};

const SHAPE_CONSTANTS = ['GROUP_X', 'GROUP_Y', 'GROUP_Z'];
const OPERATIONS_BY_INTENSITY = { low: 5, medium: 50, high: 500 };
const programs = new WeakMap<Kernel, RecentCache<Program>>();

/** Works out a launch's shape, work-groups and uniforms, and checks them. It changes nothing. */
export function planLaunch(
  kernel: Kernel,
  settings: LaunchSettings,
  limits: Limits,
  simd = false,
): LaunchPlan {
  const { name, character, tiles } = kernel;
  const { uniforms = {}, constants = {} } = settings;
  const grid = toSize3(settings.grid);
  if (settings.grid.length > 3 || !grid.every((side) => Number.isInteger(side) && side >= 1)) {
    throw new RuntimeError('bad-argument', t('badGrid', { kernel: name }));
  }
  const shape = settings.shape ? toSize3(settings.shape) : workgroupShape(character, limits);
  const covered = toSize3(kernel.perGroup?.(shape) ?? shape);
  const workgroups = toSize3(grid.map((side, axis) => Math.ceil(side / covered[axis])));
  checkLimit(limits, 'itemsPerGroup', name, shape[0] * shape[1] * shape[2]);
  checkLimit(limits, 'groupsPerAxis', name, Math.max(...workgroups));

  const perCell =
    kernel.operations?.(uniforms, constants) ?? OPERATIONS_BY_INTENSITY[character.intensity];
  const axis = settings.grid.length - 1;
  const values = { ...uniforms };
  return {
    kind: 'launch',
    program: programFor(kernel, shape, constants),
    uniforms: packUniforms(kernel, values),
    workgroups,
    operations: grid[0] * grid[1] * grid[2] * perCell,
    standIn: simd ? planStandIn(kernel, settings, covered[axis]) : undefined,
    split: tiles && {
      axis,
      touches(from, to) {
        const end = Math.min(to * covered[axis], grid[axis]) - 1;
        const touched = tiles({ begin: from * covered[axis], end }, values, constants);
        return Object.keys(kernel.parameters).map((parameter) => {
          const tile = touched[parameter];
          return tile && { from: tile.begin, to: tile.end + 1 };
        });
      },
    },
  };
}

function planStandIn(
  kernel: Kernel,
  { grid, uniforms = {}, constants = {} }: LaunchSettings,
  perSlab: number,
): LaunchPlan['standIn'] {
  const { simd } = kernel;
  if (simd?.source !== kernel.source) return undefined;
  const numbers = [
    ...Object.keys(kernel.uniforms ?? {}).map((name) => uniforms[name]),
    ...(simd.constants ?? []).map((name) => constants[name]),
  ];
  if (!numbers.every(Number.isFinite)) return undefined;
  const axis = grid.length - 1;
  const scratchWords = simd.scratchWords?.(uniforms, constants) ?? 0;
  return { axis, extent: grid[axis], perSlab, numbers, scratchWords };
}

function programFor(kernel: Kernel, shape: Size3, given: Constants): Program {
  let cache = programs.get(kernel);
  if (!cache) programs.set(kernel, (cache = new RecentCache(32)));
  return cache.get(shape.join() + JSON.stringify(given), () => {
    const { name, source, parameters } = kernel;
    const constants = { ...given };
    for (const [axis, constant] of SHAPE_CONSTANTS.entries()) {
      if (new RegExp(`override\\s+${constant}\\b`).test(source)) constants[constant] = shape[axis];
    }
    const bindings = Object.values(parameters).map((role) => (role === 'in' ? 'read' : 'write'));
    return createProgram({ name, source, constants, bindings, builds: kernel.simd?.builds });
  });
}

const scratch = new DataView(new ArrayBuffer(4));

function packUniforms(kernel: Kernel, values: Constants): Uint32Array<ArrayBuffer> | undefined {
  if (!kernel.uniforms) return undefined;
  const fields = Object.entries(kernel.uniforms);
  const words = new Uint32Array(Math.ceil(fields.length / 4) * 4);
  for (const [index, [name, type]] of fields.entries()) {
    const value = values[name];
    const fits =
      type === 'f32'
        ? Number.isFinite(Math.fround(value))
        : value === (type === 'u32' ? value >>> 0 : value | 0);
    if (!fits) {
      throw new RuntimeError('bad-argument', t('badUniform', { kernel: kernel.name, name, type }));
    }
    scratch.setFloat32(0, value);
    words[index] = type === 'f32' ? scratch.getUint32(0) : value;
  }
  return words;
}

function toSize3([x = 1, y = 1, z = 1]: readonly number[]): Size3 {
  return [x, y, z];
}
