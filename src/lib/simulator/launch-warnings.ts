// What looks wrong about a launch before it runs. None of it depends on the device.
import { CELL_BYTES, cellAt, fieldAt, SCALAR_BYTES, viewsOf, volume } from '$lib/compiler';
import type { DataType, Program, Scalar, Triple, Variable } from '$lib/compiler';
import { t } from './messages';
import { Wording } from './words';

function scalarsOf(
  type: DataType,
  found = new Set<Scalar>(),
  seen = new Set<DataType>(),
): Set<Scalar> {
  if (seen.has(type)) return found;
  seen.add(type);
  if (type.kind === 'array') scalarsOf(type.element, found, seen);
  else if (type.kind === 'struct')
    for (const member of type.members) scalarsOf(member.type, found, seen);
  else found.add(type.scalar);
  return found;
}

/** A buffer's contents are looked at only this far. */
const MOST_CELLS_SEARCHED = 4096;

type Numbers = ArrayBufferView & ArrayLike<number | bigint> & { BYTES_PER_ELEMENT: number };

/** Bytes are how any layout is handed over, so they suit every type. */
const isBytes = (buffer: ArrayBufferView): boolean => !((buffer as Numbers).BYTES_PER_ELEMENT > 1);

function wrongType(
  { name, type }: Variable,
  buffer: Numbers,
  wording: Wording,
): string | undefined {
  const scalars = [...scalarsOf(type)];
  const given = buffer.constructor.name;
  const fits = (scalar: Scalar): boolean =>
    SCALAR_BYTES[scalar] === buffer.BYTES_PER_ELEMENT &&
    scalar.startsWith('f') === given.startsWith('Float');
  if (scalars.some(fits)) return;
  const [scalar] = scalars;
  const bits = 8 * SCALAR_BYTES[scalar];
  const family = { f: 'Float', i: 'Int', u: 'Uint' }[scalar[0]];
  const wanted = `${bits === 64 && family !== 'Float' ? 'Big' : ''}${family}${bits}Array`;
  return t('wrongArrayType', wording.with({ name, type: type.name, given, wanted }));
}

/** The smallest float that is not denormal. The bits of any modest integer lie below it. */
const LEAST_NORMAL = 2 ** -126;

/** A struct of integers and floats needs both views of its bytes, and is often filled through one. */
function mixedUp({ name, type }: Variable, buffer: Numbers, wording: Wording): string | undefined {
  if (scalarsOf(type).size < 2 || buffer.BYTES_PER_ELEMENT !== CELL_BYTES) return;
  const views = viewsOf(buffer);
  const givenAsFloats = buffer.constructor.name === 'Float32Array';
  for (let cell = 0; cell < Math.min(buffer.length, MOST_CELLS_SEARCHED); cell++) {
    const { path, scalar } = cellAt(type, cell) ?? {};
    const float = Math.abs(views.f32[cell]);
    const isWrong = givenAsFloats
      ? (scalar === 'u32' || scalar === 'i32') && float < 2 ** 24 && Number.isInteger(float)
      : scalar === 'f32' && float < LEAST_NORMAL;
    if (!scalar || float === 0 || !isWrong) continue;
    const [value, read] = [buffer[cell], views.as(scalar)[cell]].map((n) => wording.number(n));
    return t(
      'wrongMemberType',
      wording.with({
        cell: name + path,
        scalar,
        given: buffer.constructor.name,
        value,
        read,
      }),
    );
  }
}

const MOST_NAMED = 3;

/** Numbers where the type has padding show that the data was packed more tightly than the type. */
function packed({ name, type }: Variable, buffer: Numbers, wording: Wording): string | undefined {
  const unit = buffer.BYTES_PER_ELEMENT;
  if ([...scalarsOf(type)].some((scalar) => SCALAR_BYTES[scalar] !== unit)) return;
  const isOpen = type.kind === 'array' && type.count === null;
  const length = Math.min(buffer.length, MOST_CELLS_SEARCHED, isOpen ? Infinity : type.size / unit);
  const lost: number[] = [];
  for (let cell = 0; cell < length && lost.length <= MOST_NAMED; cell++)
    if (buffer[cell] && !fieldAt(type, cell * unit)) lost.push(cell);
  // One value over and over is a filler, and not data that has slipped.
  if (lost.length > 1 && lost.every((cell) => buffer[cell] === buffer[lost[0]])) lost.length = 0;
  const stride = type.kind === 'array' ? type.stride / unit : 1;
  const spare = isOpen ? buffer.length % stride : 0;
  if (lost.length === 0 && spare === 0) return;

  const listed = (cells: (number | bigint)[]): string =>
    cells
      .slice(0, MOST_NAMED)
      .map((n) => wording.number(n))
      .join(', ') + (cells.length > MOST_NAMED ? ', …' : '');
  const layout =
    type.kind === 'array'
      ? t(
          'elementLayout',
          wording.with({
            name,
            element: type.element.name,
            stride,
            given: buffer.length,
            count: type.count ?? Math.floor(buffer.length / stride),
          }),
        )
      : t('structLayout', wording.with({ name, type: type.name }));
  const values = listed(lost.map((cell) => buffer[cell]));
  const loss =
    lost.length > 0
      ? t('inPadding', wording.with({ count: lost.length, cells: listed(lost), values }))
      : t('leftOver', wording.with({ count: spare }));
  return `${layout} ${loss}`;
}

export function launchWarnings(
  program: Program,
  {
    workgroups,
    buffers,
  }: { workgroups: Triple; buffers: readonly (ArrayBufferView | undefined)[] },
): string[] {
  const wording = new Wording(program.rules.language, workgroups);
  const warnings =
    volume(workgroups) === 0
      ? [t('emptyLaunch', wording.with({ given: workgroups.join(' × ') }))]
      : [];
  for (const { line, reason } of program.cautions ?? [])
    warnings.push(t('caution', wording.with({ line: String(line), reason })));
  for (const variable of program.used) {
    const buffer = buffers[variable.binding ?? -1] as Numbers | undefined;
    if (!buffer || isBytes(buffer)) continue;
    const warning =
      wrongType(variable, buffer, wording) ??
      mixedUp(variable, buffer, wording) ??
      packed(variable, buffer, wording);
    if (warning) warnings.push(warning);
  }
  return warnings;
}
