<!-- A grid of any size that can be zoomed, dragged and picked from, by pointer or by keys. -->
<script lang="ts">
  import { onLeaving } from '../../controls/hover';
  import { untrack } from 'svelte';
  import type { Meaning } from '../../styles/meaning';
  import { t } from '../messages';
  import { offersSpots } from '../spots';
  import MapMarks, { type Square } from './MapMarks.svelte';
  import { paintMap } from './paint';
  import type { Shading } from './shading';
  import { frameFor, LARGEST_SCALE, leastScale, showing, within, zoomed } from './viewport';
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    points: number;
    columns: number;
    shading: Shading;
    write: (values: number[]) => string[];
    /** The points of this step. Each has a key by which travellers find it. */
    marks: { key: string; point: number; meaning?: Meaning }[];
    picked?: number;
    onpick: (point?: number) => void;
    onhover: (point?: number) => void;
    /** Goes beside the zoom buttons. */
    children: Snippet;
  }

  let { name, points, columns, shading, write, marks, picked, onpick, onhover, children }: Props =
    $props();

  /** A press that moves further than this many pixels is a drag. */
  const SLOP = 4;
  /** In pixels. A mark stays visible on a map whose points are smaller. */
  const LEAST_MARK = 3;
  let side = $state(0);
  const frame = $derived(frameFor(columns, Math.ceil(points / columns), side));
  let wanted = $state.raw({ scale: 0, x: 0, y: 0 });
  const view = $derived(within(frame, wanted));
  const isWhole = $derived(view.scale <= leastScale(frame));
  let surface: HTMLElement;
  let dragged = 0;

  const screenOf = (point: number): [number, number] => [
    ((point % columns) - view.x) * view.scale,
    (Math.floor(point / columns) - view.y) * view.scale,
  ];

  const markSide = $derived(Math.max(LEAST_MARK, view.scale));
  const squares = $derived.by(() => {
    const all = marks.map(({ key, point, meaning }) => squareAt(point, meaning ?? 'related', key));
    if (picked !== undefined) all.push(squareAt(picked, 'picked'));
    return all.filter(
      ({ left, top }) =>
        left > -view.scale && top > -view.scale && left < frame.width && top < frame.height,
    );
  });
  const placed = $derived(new Map(squares.map((square) => [square.key, square])));

  function squareAt(point: number, kind: Square['kind'], key = ''): Square & { key: string } {
    const [left, top] = screenOf(point);
    return { left, top, kind, key };
  }

  function locate(key: string): DOMRect | undefined {
    const square = placed.get(key);
    if (!square) return undefined;
    const { x, y, width } = surface.getBoundingClientRect();
    const scale = width / frame.width;
    const size = markSide * scale;
    return new DOMRect(x + square.left * scale, y + square.top * scale, size, size);
  }

  function follow(point?: number): void {
    if (point !== undefined && !isWhole)
      wanted = showing(frame, view, point % columns, Math.floor(point / columns));
  }
  $effect(() => {
    const point = marks[0]?.point;
    untrack(() => follow(point));
  });

  function zoom(factor: number, at?: [number, number]): void {
    const centre = picked ?? marks[0]?.point;
    const [left, top] = at ?? (centre === undefined ? [0, 0] : screenOf(centre));
    wanted = zoomed(frame, view, factor, left, top);
    if (!at) follow(centre);
  }

  /** A slide may have scaled the figure. */
  function positionOf({ clientX, clientY }: MouseEvent): [number, number] {
    const box = surface.getBoundingClientRect();
    const scale = frame.width / box.width;
    return [(clientX - box.x) * scale, (clientY - box.y) * scale];
  }

  function pointAt(event: MouseEvent): number | undefined {
    const [left, top] = positionOf(event);
    const column = Math.floor(view.x + left / view.scale);
    const point = Math.floor(view.y + top / view.scale) * columns + column;
    return column < columns && point >= 0 && point < points ? point : undefined;
  }

  function onpointermove(event: PointerEvent): void {
    if (event.buttons !== 1 || isWhole) return onhover(pointAt(event));
    const { movementX, movementY } = event;
    dragged += Math.hypot(movementX, movementY);
    wanted = { ...view, x: view.x - movementX / view.scale, y: view.y - movementY / view.scale };
  }

  function onwheel(event: WheelEvent): void {
    // A pinch on a touchpad arrives as this too. A plain wheel scrolls the page.
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoom(2 ** (-event.deltaY / 100), positionOf(event));
  }

  function onkeydown(event: KeyboardEvent): void {
    const factor = { '+': 2, '=': 2, '-': 0.5 }[event.key];
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (event.ctrlKey || event.metaKey || (!factor && !move)) return;
    event.preventDefault();
    if (factor) return zoom(factor);
    const next = picked === undefined ? 0 : picked + (move ?? 0);
    if (next < 0 || next >= points) return;
    onpick(next);
    follow(next);
  }
</script>

<div class="map" bind:clientWidth={side}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it has keys of its own) -->
  <div
    bind:this={surface}
    class={['surface', { zoomed: !isWhole }]}
    role="application"
    aria-label={t('mapOf', { name })}
    tabindex="0"
    style:width="{frame.width}px"
    style:height="{frame.height}px"
    onpointerdown={() => (dragged = 0)}
    onclick={(event) => dragged < SLOP && onpick(pointAt(event))}
    ondblclick={(event) => zoom(4, positionOf(event))}
    onpointerleave={onLeaving(() => onhover(undefined))}
    {onpointermove}
    {onwheel}
    {onkeydown}
    {@attach offersSpots(locate)}
  >
    <canvas
      {@attach (canvas) =>
        side > 0 ? paintMap(canvas, frame, view, points, shading, write) : undefined}
    ></canvas>
    <MapMarks {squares} side={markSide} />
  </div>
  <div class="foot">
    {@render children()}
    <button
      type="button"
      class="quiet"
      aria-label={t('zoomOut', { name })}
      aria-disabled={isWhole}
      onclick={() => zoom(0.5)}
    >
      −
    </button>
    <button
      type="button"
      class="quiet"
      aria-label={t('zoomIn', { name })}
      aria-disabled={view.scale >= LARGEST_SCALE}
      onclick={() => zoom(2)}
    >
      +
    </button>
  </div>
</div>

<style>
  .map {
    width: var(--map-size, 12rem);
    max-width: 100%;
  }
  .surface {
    position: relative;
    overflow: hidden;
    border-radius: 3px;
    cursor: crosshair;
    user-select: none;
  }
  .zoomed {
    cursor: grab;
    touch-action: none;
  }
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
  .foot {
    display: flex;
    align-items: center;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0;
  }
</style>
