<!-- A whole buffer or work-group variable as a heat map or a picture, or coloured by who touched it. -->
<script lang="ts">
  import { isFloat, scalarOf, volume, type Variable } from '$lib/compiler';
  import { boxesPerNumber, PIXEL_LAYOUTS, whiteOf, type PixelLayout } from '$lib/job';
  import { cellName, cellsPerBox, scalarAt, type CellAddress } from '$lib/simulator';
  import type { Inspector } from '../inspector.svelte';
  import { t } from '../messages';
  import { brief, distinct, exact } from '../notation';
  import { cellKey } from '../scene';
  import MapSurface from './MapSurface.svelte';
  import { HEAT, heatShading, pictureShading, whoShading } from './shading';
  import { Touches } from './touches';
  import { rangeOf, readerOf } from './values';

  interface Props {
    inspector: Inspector;
    variable: Variable;
    group: number;
    /** Its boxes, and how many of them make a row. */
    count: number;
    columns?: number;
    /** Draws it as a picture. */
    pixels?: PixelLayout;
  }

  let { inspector, variable, group, count, columns, pixels }: Props = $props();

  const MOST_MARKS = 256;
  const { scene, trace, overlay } = $derived(inspector);
  const size = $derived(cellsPerBox(variable.type));
  const scalar = $derived(scalarOf(variable.type) ?? 'f32');
  /** The boxes in one point of the map. */
  const stride = $derived(
    pixels ? Math.round(PIXEL_LAYOUTS[pixels] * boxesPerNumber(variable.type)) : 1,
  );
  const points = $derived(Math.max(1, Math.floor(count / stride)));
  // A long run is folded into rows of a power of two, in which a warp's pattern shows.
  const width = $derived(
    columns ? Math.ceil(columns / stride) : 2 ** Math.ceil(Math.log2(points) / 2),
  );
  const range = $derived(rangeOf(inspector.simulation, variable));
  /** By group, since a scrub passes through the same ones again and again. */
  const listed = $derived<Touches[] | undefined>(
    trace && variable && count && overlay !== 'values' ? [] : undefined,
  );
  const touches = $derived(
    listed && (listed[group] ??= new Touches(trace, variable, group, overlay, count)),
  );
  const actors = $derived(
    overlay.startsWith('item')
      ? volume(trace.workgroupSize)
      : Math.max(...trace.groups.map(({ index }) => index + 1), 1),
  );

  const version = $derived(touches?.versionAt(scene.position) ?? 0);

  const shading = $derived.by(() => {
    const who = touches?.ofVersion(version);
    if (who)
      return whoShading(stride > 1 ? who.filter((_, box) => box % stride === 0) : who, actors);
    // A buffer that nothing can write is drawn once, and not at every step.
    const fixed = !variable.writable && trace.initial[variable.binding ?? -1];
    const memory = fixed ? undefined : scene.cursor.memoryOf(variable, group);
    const read = readerOf(variable, memory?.cells ?? (fixed as Uint32Array));
    // This runs for every pixel, so it must read no reactive state.
    const [writes, boxSize] = [variable.writable && memory?.writes, size];
    const isBlank = (box: number): boolean =>
      writes ? !writes[Math.floor(box * boxSize)] && !read(box) : false;
    if (!pixels) return heatShading(read, range, isBlank);
    const white = pixels === 'packed' ? 255 : whiteOf(isFloat(scalar), range[1]);
    return pictureShading(read, pixels, stride, white, isBlank);
  });

  const addressOf = (point: number): CellAddress => ({
    variable,
    cell: point * stride * size,
    group,
  });
  const isOwn = (cell?: CellAddress): cell is CellAddress =>
    cell?.variable === variable && (variable.space !== 'workgroup' || cell.group === group);
  const pointOf = ({ cell }: CellAddress): number => Math.floor(cell / size / stride);

  const marks = $derived.by(() => {
    const cells = [...scene.events, ...(inspector.origin?.reads ?? [])].filter(isOwn);
    const byKey = new Map(cells.map((cell) => [cellKey(cell), pointOf(cell)]));
    return [...byKey]
      .slice(0, MOST_MARKS)
      .map(([key, point]) => ({ key, point, meaning: scene.marks.get(key) }));
  });
  const picked = $derived(isOwn(inspector.pickedCell) ? pointOf(inspector.pickedCell) : undefined);

  const readout = $derived.by(() => {
    const cell = [inspector.hoveredCell, inspector.pickedCell].find(isOwn);
    if (!cell) return undefined;
    const value = scene.cursor.read(variable, cell.cell, group);
    return t('cellValue', {
      name: cellName(variable, cell.cell),
      value: exact(value, scalarAt(variable, cell.cell)),
    });
  });
  const ends = $derived(
    touches ? ['0', String(actors - 1)] : range.map((end) => brief(end, scalar)),
  );
  const gradient = `linear-gradient(to right, ${HEAT.map((stop) => `rgb(${stop})`)})`;
</script>

<MapSurface
  name={variable.name}
  columns={width}
  {points}
  {shading}
  {marks}
  {picked}
  write={(values) => distinct(values.map((value) => ({ value, scalar: touches ? 'u32' : scalar })))}
  onpick={(point) =>
    (inspector.pickedCell = point === undefined || point === picked ? undefined : addressOf(point))}
  onhover={(point) => (inspector.hoveredCell = point === undefined ? point : addressOf(point))}
>
  <span class="key">
    {#if readout}
      {readout}
    {:else if pixels && !touches}
      {t('pixelSize', { width: String(width), height: String(Math.ceil(points / width)) })}
    {:else}
      {ends[0]}<i style:background={gradient}></i>{ends[1]}
    {/if}
  </span>
</MapSurface>

<style>
  .key {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-1);
    min-width: 0;
    overflow: hidden;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  i {
    flex: 0 1 4rem;
    height: 0.5rem;
    border-radius: 2px;
  }
</style>
