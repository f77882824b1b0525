<!-- Colours memory by its values, or by who read or wrote each cell. -->
<script lang="ts">
  import type { Inspector } from './inspector.svelte';
  import { OVERLAYS } from './map/touches';
  import { t } from './messages';
  import { withTerms } from './words';

  let { inspector }: { inspector: Inspector } = $props();
  const { trace, simulation } = $derived(inspector);
</script>

<label>
  {t('colourBy')}
  <select bind:value={inspector.overlay}>
    {#each OVERLAYS as overlay (overlay)}
      <option value={overlay}>{t(`overlay_${overlay}`, withTerms(trace))}</option>
    {/each}
  </select>
  {#if inspector.overlay !== 'values' && trace.groups.length < simulation.coverage.groups}
    {t('overlayPartial', withTerms(trace))}
  {/if}
</label>

<style>
  label {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 400;
  }
  select {
    min-height: 1.5rem;
    padding: 0 var(--space-1);
    border-color: var(--rule);
    font-size: inherit;
  }
</style>
