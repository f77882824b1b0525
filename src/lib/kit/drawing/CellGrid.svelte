<!-- A matrix or a stretch of memory, to place inside a Diagram. -->
<script lang="ts" module>
  import type { Meaning } from '../styles/meaning';

  export interface Cell {
    text?: string;
    /** Tints the cell. */
    meaning?: Meaning;
    /** Outlines it too, so that colour is never the only sign. */
    active?: boolean;
  }
</script>

<script lang="ts">
  import { fontFor } from './lettering';
  import { onLeaving } from '../controls/hover';
  import type { Grid } from './geometry';

  interface Props {
    grid: Grid;
    cell: (row: number, column: number) => Cell;
    /** Written above the grid; leave 20 units for it. */
    label?: string;
    labelMeaning?: Meaning;
    /** Writes it under the grid instead. */
    labelBelow?: boolean;
    /** The height of its text, as a share of a cell's. Lower it for long numbers. */
    textShare?: number;
    onhover?: (at: { row: number; column: number } | undefined) => void;
    /** For pointers only: give the same choice a control, for the keyboard. */
    onpick?: (at: { row: number; column: number }) => void;
  }

  let { grid, cell, label, labelMeaning, labelBelow, textShare, onhover, onpick }: Props = $props();
  const GAP = $derived(Math.min(3, grid.size / 10));
  const width = $derived(grid.width ?? grid.size);
</script>

<g transform="translate({grid.x} {grid.y})" class={{ pickable: onpick }}>
  {#if label}<text
      class="name"
      x={GAP}
      y={labelBelow ? grid.rows * grid.size + 14 : -6}
      data-meaning={labelMeaning}
    >
      {label}
    </text>{/if}
  {#each { length: grid.rows }, row (row)}
    {#each { length: grid.columns }, column (column)}
      {const { text, meaning, active } = $derived(cell(row, column))}
      <g
        role="presentation"
        class={['cell', { active }]}
        data-meaning={meaning}
        transform="translate({column * width} {row * grid.size})"
        onpointerenter={() => onhover?.({ row, column })}
        onpointerleave={onLeaving(() => onhover?.(undefined))}
        onclick={() => onpick?.({ row, column })}
      >
        <rect x={GAP / 2} y={GAP / 2} width={width - GAP} height={grid.size - GAP} rx={GAP * 1.3} />
        {#if text}
          <text
            x={width / 2}
            y={grid.size / 2}
            style:font-size={fontFor(text, grid.size, width, textShare)}
          >
            {text}
          </text>
        {/if}
      </g>
    {/each}
  {/each}
</g>

<style>
  .name {
    fill: var(--meaning-text, var(--ink-soft));
    font-size: max(13px, var(--least));
    font-weight: 600;
  }
  rect {
    fill: var(--meaning-soft, var(--sunken));
  }
  .cell text {
    fill: var(--meaning-text, var(--ink-soft));
    dominant-baseline: central;
    text-anchor: middle;
  }
  .active rect {
    stroke: var(--meaning, var(--ink));
    stroke-width: 2;
  }
  .active text {
    font-weight: 700;
  }
  .pickable .cell {
    cursor: pointer;
  }
</style>
