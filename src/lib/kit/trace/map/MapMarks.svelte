<!-- Outlines points of a map. A step may mark hundreds, so those of one kind share a path. -->
<script lang="ts" module>
  import type { Meaning } from '../../styles/meaning';

  export interface Square {
    left: number;
    top: number;
    kind: Meaning | 'related' | 'picked';
  }
</script>

<script lang="ts">
  let { squares, side }: { squares: Square[]; side: number } = $props();

  const kinds = $derived([...new Set(squares.map(({ kind }) => kind))]);

  function pathOf(some: Square[], margin: number): string {
    const length = side + 2 * margin;
    return some
      .map(({ left, top }) => `M${left - margin} ${top - margin}h${length}v${length}h${-length}z`)
      .join('');
  }
</script>

<svg aria-hidden="true">
  <path class="lining" d={pathOf(squares, -0.5)} />
  {#each kinds as kind (kind)}
    {const width = kind === 'picked' ? 3 : 1.5}
    <path
      class={kind}
      data-meaning={kind === 'related' ? 'read' : kind === 'picked' ? undefined : kind}
      stroke-width={width}
      d={pathOf(
        squares.filter((square) => square.kind === kind),
        width / 2,
      )}
    />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    fill: none;
    pointer-events: none;
  }
  path {
    stroke: var(--meaning);
  }
  .lining {
    stroke: var(--surface);
  }
  .related {
    stroke-dasharray: 3 2;
  }
  .picked {
    stroke: var(--focus);
  }
</style>
