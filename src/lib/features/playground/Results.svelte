<!-- What a simulation showed: its trace, its costs beside another version's, or its circuit. -->
<script lang="ts">
  import { CostTable, Debugger } from '$lib/kit/trace';
  import type { Snippet } from 'svelte';
  import Downloads from './data/Downloads.svelte';
  import { languageOf, type Draft } from './draft';
  import EmbedTrace from './embed/EmbedTrace.svelte';
  import { t } from './messages';
  import type { Simulated } from './ready';
  import type { Runs } from './runs.svelte';
  import Translation from './Translation.svelte';

  interface Props {
    /** What the editor holds now. */
    draft: Draft;
    name: string;
    runs: Runs;
    simulated: Simulated;
    view?: Debugger;
    pane: 'trace' | 'compare' | 'fpga';
    compare: Snippet;
    fpga: Snippet;
  }

  let {
    draft,
    name,
    runs,
    simulated,
    view = $bindable(),
    pane = $bindable(),
    compare,
    fpga,
  }: Props = $props();

  let showCosts = $state(false);
  let showTranslation = $state(false);
  const shown = $derived(view?.inspector.turn ?? 0);
  // A buffer's shape is only how it is drawn, so a change of it shows at once.
  const variables = $derived({ ...simulated.stored.buffers, ...draft.job.buffers });
</script>

<div class="tabs">
  {#each ['trace', 'compare', 'fpga'] as const as each (each)}
    <button type="button" class="quiet" aria-pressed={pane === each} onclick={() => (pane = each)}>
      {t(each)}
    </button>
  {/each}
  <span></span>
  <Downloads
    {simulated}
    fromDevice={runs.onDevice?.draft === simulated.draft ? runs.onDevice.buffers : undefined}
  />
  {#if view}<EmbedTrace {simulated} inspector={view.inspector} title={name} />{/if}
</div>

{#if pane === 'compare'}{@render compare()}{/if}
{#if pane === 'fpga'}{@render fpga()}{/if}
<div class="trace" hidden={pane !== 'trace'}>
  <Debugger
    bind:this={view}
    simulation={simulated.launches}
    job={simulated.job}
    look={{ variables }}
    reassure={simulated.draft === draft}
    onschedule={(schedule) => runs.replay(schedule)}
  />
  <details bind:open={showCosts}>
    <summary class="label">{t('costs')}</summary>
    {#if showCosts && simulated.launches[shown]}<CostTable
        simulation={simulated.launches[shown]}
      />{/if}
  </details>
  {#if languageOf(simulated.draft) !== 'wgsl'}
    <details bind:open={showTranslation}>
      <summary class="label">{t('translation')}</summary>
      {#if showTranslation}
        <Translation job={simulated.job} stage={simulated.launches[shown]?.turn.stage ?? 0} />
      {/if}
    </details>
  {/if}
</div>

<style>
  .tabs {
    display: flex;
    flex-wrap: wrap;
    border-bottom: 1px solid var(--rule);
  }
  .tabs > button {
    border-bottom-width: 2px;
    border-radius: var(--radius) var(--radius) 0 0;
  }
  [aria-pressed='true'] {
    border-bottom-color: var(--ink);
    color: var(--ink);
    font-weight: 600;
  }
  span {
    flex: 1;
  }
  .trace:not([hidden]) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
</style>
