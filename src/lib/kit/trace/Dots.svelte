<!-- Many work-items or groups as dots. Those that look alike share a path, so a step has few elements to restyle. -->
<script lang="ts">
  import type { Point } from '../drawing/geometry';
  import type { Box } from './Cells.svelte';
  import { offersSpots } from './spots';

  interface Props {
    boxes: Box[];
    label: string;
    /** Dots that stay together in one row. */
    chunk: number;
    /** One chunk to a row, as in a matrix; otherwise a row may take several. */
    stacked: boolean;
    /** The distance between dots, in rem. It is the drawing's unit. */
    pitch?: number;
    onpick: (index: number) => void;
  }

  let { boxes, label, chunk, stacked, pitch = 0.4, onpick }: Props = $props();

  const MOST_ROWS = 16;
  const RADIUS = 0.37;
  const id = $props.id();
  const count = $derived(boxes.length);
  const chunksInRow = $derived(stacked ? 1 : Math.ceil(count / chunk / MOST_ROWS));
  const columns = $derived(chunk * chunksInRow);
  const [width, height] = $derived([columns + chunksInRow - 1, Math.ceil(count / columns)]);
  const corners: Point[] = $derived(
    Array.from({ length: count }, (_, index) => ({
      x: (index % columns) + Math.floor((index % columns) / chunk),
      y: Math.floor(index / columns),
    })),
  );
  const arc = `a${RADIUS} ${RADIUS} 0 0 0`;
  const circles = $derived(
    corners.map(
      ({ x, y }) => `M${x + 0.5 - RADIUS} ${y + 0.5}${arc} ${2 * RADIUS} 0${arc} ${-2 * RADIUS} 0`,
    ),
  );
  const paths = $derived.by(() => {
    const byLook: Record<string, Pick<Box, 'mark' | 'state'> & { d: string }> = {};
    boxes.forEach(({ mark, state }, index) => {
      (byLook[`${mark} ${state}`] ??= { mark, state, d: '' }).d += circles[index];
    });
    return Object.entries(byLook);
  });
  const picked = $derived(boxes.findIndex((box) => box.picked));
  /** Screen readers are given one option at a time, with its place among the rest. */
  const offered = $derived(Math.max(0, picked));
  let hovered = $state(-1);

  function locate(key: string, pane: Element): DOMRect | undefined {
    const corner = corners[boxes.findIndex((box) => box.key === key)];
    if (!corner) return undefined;
    const frame = pane.getBoundingClientRect();
    const unit = frame.width / width;
    return new DOMRect(frame.x + corner.x * unit, frame.y + corner.y * unit, unit, unit);
  }

  function indexAt({ clientX, clientY, currentTarget }: MouseEvent): number {
    const frame = (currentTarget as Element).getBoundingClientRect();
    const unit = frame.width / width;
    const [x, y] = [clientX - frame.x, clientY - frame.y].map((at) => Math.floor(at / unit));
    return corners.findIndex((corner) => corner.x === x && corner.y === y);
  }

  function pick(index: number): void {
    if (boxes[index]) onpick(index);
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    pick(picked < 0 ? 0 : picked + move);
  }
</script>

<div
  class="dots"
  role="listbox"
  tabindex="0"
  aria-label={label}
  aria-orientation="horizontal"
  aria-activedescendant={picked < 0 ? undefined : `${id}-${picked}`}
  title={boxes[hovered]?.label}
  style:width="{width * pitch}rem"
  onclick={(event) => pick(indexAt(event))}
  onpointermove={(event) => (hovered = indexAt(event))}
  style:--line={0.0625 / pitch}
  {onkeydown}
  {@attach offersSpots(locate)}
>
  <svg viewBox="0 0 {width} {height}" aria-hidden="true">
    {#each paths as [look, { mark, state, d }] (look)}
      <path class={state} data-meaning={mark} {d} />
    {/each}
    {#if picked >= 0}<rect
        x={corners[picked].x}
        y={corners[picked].y}
        width="1"
        height="1"
        rx="0.4"
      />{/if}
  </svg>
  <div
    id="{id}-{offered}"
    class="visually-hidden"
    role="option"
    aria-selected={picked >= 0}
    aria-label={boxes[offered].label}
    aria-posinset={offered + 1}
    aria-setsize={count}
  ></div>
</div>

<style>
  .dots {
    position: relative;
    z-index: 2;
    min-width: 0;
    max-width: 100%;
    border-radius: 4px;
    cursor: pointer;
  }
  svg {
    display: block;
    overflow: visible;
  }
  /* These follow item-states.css. */
  path {
    fill: var(--surface);
    stroke: var(--rule-strong);
    stroke-width: var(--line);
  }
  .running {
    fill: var(--ink);
    stroke: var(--ink);
  }
  .masked {
    stroke-dasharray: calc(2 * var(--line)) var(--line);
  }
  .queued {
    stroke-dasharray: var(--line);
  }
  .waiting {
    fill: var(--waiting-soft);
    stroke: var(--waiting-text);
    stroke-width: calc(2 * var(--line));
  }
  .done {
    fill: var(--sunken);
    stroke: var(--rule);
  }
  path[data-meaning] {
    fill: var(--meaning-text);
    stroke: var(--meaning-text);
  }
  rect {
    fill: none;
    stroke: var(--focus);
    stroke-width: calc(2 * var(--line));
  }
</style>
