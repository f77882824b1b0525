<!-- One buffer or work-group variable, under its name: as numbers, or as a map of the whole. -->
<script lang="ts">
  import { CELL_BYTES, type Variable } from '$lib/compiler';
  import { cellsPerBox } from '$lib/simulator';
  import type { Snippet } from 'svelte';
  import type { Inspector } from './inspector.svelte';
  import MemoryNumbers, { spanOf } from './MemoryNumbers.svelte';
  import { t } from './messages';
  import { withTerms } from './words';
  import { MOST_COLUMNS, VIEWS, type MachineLook, type View } from './options';

  interface Props {
    inspector: Inspector;
    variable: Variable;
    group?: number;
    look: MachineLook;
    /** Says which memory it is in. */
    labelled?: boolean;
  }

  let { inspector, variable, group = 0, look: machine, labelled = false }: Props = $props();

  /** With no more boxes than this, there is nothing to map. */
  const FEW = 4;
  const { trace } = $derived(inspector);
  const name = $derived(inspector.nameOf(variable));
  const look = $derived(machine.variables?.[name] ?? machine.variables?.[variable.name] ?? {});
  /** Boxes and cells are the same but for C's narrow and wide scalars. The counts below are of boxes. */
  const size = $derived(cellsPerBox(variable.type));
  const count = $derived(Math.floor(inspector.scene.cursor.cellsIn(variable) / size));
  const width = $derived.by(() => {
    const { type } = variable;
    const nested = type.kind === 'array' && (type.matrix || type.element.kind === 'array');
    const [x, y] = trace.workgroupSize;
    // Work-group memory with a cell for each work-item of a square group is most likely a tile.
    const tile = variable.space === 'workgroup' && y > 1 && count === x * y ? x : 0;
    const given = look.columns ?? (nested ? type.stride / CELL_BYTES / size : tile);
    return Number.isInteger(given) && given >= 1 ? Math.min(given, count) : undefined;
  });
  const columns = $derived(width && width <= MOST_COLUMNS ? width : undefined);

  const MemoryMap = $derived(count > FEW ? machine.map : undefined);
  const views = $derived(VIEWS.filter((each) => each !== 'picture' || width));
  const view = $derived.by((): View => {
    if (!MemoryMap) return 'numbers';
    const fits = count <= spanOf(columns) && (width ?? 0) <= MOST_COLUMNS / 2;
    const suited = look.pixels && width ? 'picture' : fits ? 'numbers' : 'heat';
    const chosen = inspector.views.get(name) ?? suited;
    return chosen === 'numbers' && inspector.overlay !== 'values' ? 'heat' : chosen;
  });
</script>

{#snippet heading(arrows?: Snippet)}
  <div
    class={[
      'heading',
      { fitted: variable.space === 'workgroup' && view === 'numbers' && !columns && count >= 4 },
    ]}
  >
    <code data-meaning={look.meaning}>{variable.name}</code>
    {#if machine.map && name !== variable.name}<span>= {name}</span>{/if}
    {#if MemoryMap}
      <select
        aria-label={t('viewOf', { name })}
        value={view}
        onchange={(event) => inspector.views.set(name, event.currentTarget.value as View)}
      >
        {#each views as each (each)}<option value={each}>{t(`view_${each}`)}</option>{/each}
      </select>
    {/if}
    {#if labelled}
      <span class={{ narrow: columns && view === 'numbers' }}>
        {t(variable.space === 'workgroup' ? 'groupMemory' : 'inGlobalMemory', withTerms(trace))}
      </span>{/if}
    {@render arrows?.()}
  </div>
{/snippet}

<div
  class={['block', { under: view === 'numbers' && (variable.space === 'workgroup' || look.below) }]}
>
  {#if MemoryMap && view !== 'numbers'}
    {const pixels = $derived(view === 'picture' ? (look.pixels ?? 'grey') : undefined)}
    {@render heading()}
    <MemoryMap {inspector} {variable} {group} {count} columns={width} {pixels} />
  {:else}
    <MemoryNumbers
      {inspector}
      {variable}
      {group}
      {count}
      {columns}
      {heading}
      meaning={look.meaning}
      precise={machine.map !== undefined}
    />
  {/if}
</div>

<style>
  .block {
    max-width: 100%;
  }
  /* Arrows come from above, so the name goes below. */
  .under {
    display: flex;
    flex-direction: column-reverse;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  /* It wraps, and does not widen its group, so that two groups fit across a phone. */
  .fitted {
    width: 0;
    min-width: 100%;
  }
  /* Under a matrix it takes a line of its own, and does not widen it. */
  .narrow {
    width: 0;
    min-width: 100%;
    white-space: nowrap;
  }
  code {
    color: var(--meaning-text, var(--ink));
    font-size: max(0.8125rem, var(--text-xs));
    font-weight: 700;
  }
  select {
    min-height: 1.5rem;
    padding: 0;
    border-color: transparent;
    background: var(--ground, var(--surface));
    color: inherit;
    font-size: inherit;
    field-sizing: content;
  }
</style>
