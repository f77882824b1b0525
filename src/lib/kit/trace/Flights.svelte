<!-- This step's values, travelling between memory and work-items along lines that then stay. -->
<script lang="ts">
  import type { MemoryEvent } from '$lib/simulator';
  import type { Point } from '../drawing/geometry';
  import Traveller from '../drawing/Traveller.svelte';
  import type { Meaning } from '../styles/meaning';
  import type { Inspector } from './inspector.svelte';
  import { brief } from './notation';
  import { cellKey, itemKey } from './scene';
  import { spotsIn } from './spots';

  interface Flight {
    from: Point;
    to: Point;
    path: string;
    size: number;
    text: string;
    meaning: Meaning;
    reads: boolean;
  }

  let { inspector }: { inspector: Inspector } = $props();

  const MOST_FLIGHTS = 48;
  /** In pixels. From the tiny cells of a map, values travel as plain dots. */
  const [LEAST_TRAVELLER, LEAST_LETTERED] = [6, 16];
  const id = $props.id();
  let svg: SVGSVGElement;
  let width = $state(0);
  let height = $state(0);
  let flights = $state.raw<Flight[]>([]);

  /** A crowded step shows one work-item's accesses, or as many as stay readable. */
  const events = $derived.by(() => {
    const { scene, pickedItem } = inspector;
    const all = scene.events.filter(({ variable }) =>
      ['storage', 'workgroup'].includes(variable.space),
    );
    const own = all.filter(
      ({ item, group }) => item === pickedItem?.item && group === pickedItem.group,
    );
    if (own.length > 0) return own.slice(0, MOST_FLIGHTS);
    const items = [...new Set(all.map(({ item }) => item))];
    const kept = items.slice(
      0,
      Math.max(1, Math.floor((items.length * MOST_FLIGHTS) / all.length)),
    );
    return all.filter(({ item }) => kept.includes(item)).slice(0, MOST_FLIGHTS);
  });

  /** Finds each cell or work-item once, in the drawing's own pixels, which a slide may have scaled. */
  function measure(): Map<string, DOMRect | undefined> {
    const frame = svg.getBoundingClientRect();
    const scale = frame.width / svg.clientWidth || 1;
    const locate = spotsIn(svg.parentElement as Element);
    const own = ({ x, y, width, height }: DOMRect): DOMRect =>
      new DOMRect((x - frame.x) / scale, (y - frame.y) / scale, width / scale, height / scale);
    const keys = new Set(events.flatMap((event) => [cellKey(event), itemKey(event)]));
    return new Map(
      [...keys].map((key) => {
        const box = locate(key);
        return [key, box && own(box)];
      }),
    );
  }

  function plan(event: MemoryEvent, spots: Map<string, DOMRect | undefined>): Flight[] {
    const [cell, item] = [spots.get(cellKey(event)), spots.get(itemKey(event))];
    if (!cell || !item) return [];
    const reads = event.kind === 'read';
    const boxes = reads ? [cell, item] : [item, cell];
    const [from, to] = boxes.map((box) => ({
      x: box.x + box.width / 2,
      y: box.y + box.height / 2,
    }));
    // Lines leave and arrive square on, so that it is plain which box each end belongs to.
    const [own, other] = boxes.map(({ height }) => height / 2);
    const down = Math.sign(to.y - from.y - 0.5);
    const level = Math.abs(to.y - from.y) < own + other;
    const aside = (reads ? -0.14 : 0.14) * item.width;
    const start = { x: from.x + aside, y: from.y + own * (level ? -1 : down) };
    const end = { x: to.x + aside, y: to.y - other * (level ? 1 : down) };
    const bend = level ? -16 : (end.y - start.y) * 0.6;
    const path = `M${start.x} ${start.y}C${start.x} ${start.y + bend} ${end.x} ${end.y + (level ? bend : -bend)} ${end.x} ${end.y}`;
    const { marks } = inspector.scene;
    const faulty = marks.get(cellKey(event)) === 'fault' && marks.get(itemKey(event)) === 'fault';
    const meaning = faulty ? 'fault' : reads ? 'read' : 'write';
    return [
      {
        from,
        to,
        path,
        size: Math.max(LEAST_TRAVELLER, Math.min(cell.width, cell.height) * 0.8),
        text: cell.width < LEAST_LETTERED ? '' : brief(event.value, event.scalar),
        meaning,
        reads,
      },
    ];
  }

  // Runs once the panes are laid out for this step, and again when they are resized.
  $effect(() => {
    const spots = width && height && events.length > 0 && measure();
    flights = spots ? events.flatMap((event) => plan(event, spots)) : [];
  });

  /** In a step that does both, the reads arrive before the writes leave. */
  function progressOf({ reads }: Flight): number {
    const { progress } = inspector.player;
    if (flights.every((flight) => flight.reads === reads)) return progress;
    return reads ? progress * 2 : progress * 2 - 1;
  }
</script>

<svg bind:this={svg} bind:clientWidth={width} bind:clientHeight={height} aria-hidden="true">
  {#each ['read', 'write', 'fault'] as meaning (meaning)}
    <marker
      id="{id}-{meaning}"
      viewBox="0 0 6 6"
      refX="5"
      refY="3"
      markerWidth="5"
      markerHeight="5"
      orient="auto"
    >
      <path d="M0 0L6 3L0 6z" fill="var(--{meaning})" />
    </marker>
  {/each}
  {#each flights as flight, index (index)}
    {#if progressOf(flight) > 0}
      <path
        class="route"
        d={flight.path}
        data-meaning={flight.meaning}
        opacity={flight.meaning === 'fault' ? 1 : flights.length > 16 ? 0.35 : 0.7}
      />
    {/if}
  {/each}
</svg>
<svg class="travellers" aria-hidden="true">
  {#each flights as flight, index (index)}
    {const progress = $derived(progressOf(flight))}
    {#if progress > 0}<path
        class="through"
        marker-end="url(#{id}-{flight.meaning})"
        d={flight.path}
        data-meaning={flight.meaning}
      />{/if}
    {#if progress > 0 && progress < 1}
      <Traveller
        from={flight.from}
        to={flight.to}
        {progress}
        text={flight.text}
        meaning={flight.meaning}
        size={flight.size}
      />
    {/if}
  {/each}
</svg>

<style>
  svg {
    --least: var(--least-text);
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    overflow: visible;
    font-family: var(--font-sans);
    pointer-events: none;
  }
  /* Boxes and labels lie between the two layers, so that no line strikes them through. */
  .travellers {
    z-index: 3;
  }
  .route,
  .through {
    fill: none;
    stroke: var(--meaning);
    stroke-width: 1.5;
  }
  /* A faint copy on top shows that a line passes a box, and keeps its head in view. */
  .through {
    stroke-opacity: 0.2;
  }
  /* Its lines were planned for the screen, and paper lays the boxes out anew. */
  @media print {
    svg {
      display: none;
    }
  }
</style>
