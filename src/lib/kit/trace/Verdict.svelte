<!-- What the check found no fault with. It is green only if all was checked and nothing is suspect. -->
<script lang="ts">
  import { volume } from '$lib/compiler';
  import type { Inspector } from './inspector.svelte';
  import { t } from './messages';
  import { withTerms } from './words';

  let { inspector }: { inspector: Inspector } = $props();
  const { turns, trace } = $derived(inspector);
  // It speaks for every launch of a job, whichever one is on show.
  const faulty = $derived(turns.findIndex(({ findings }) => findings.length > 0));
  const suspect = $derived(
    turns.findIndex(({ warnings, passedOver = [] }) => warnings.length > passedOver.length),
  );
  const { groups, checked, gap, note } = $derived(
    (turns.find(({ coverage }) => coverage.gap) ?? inspector.simulation).coverage,
  );
  const count = $derived(
    turns.reduce((sum, each) => sum + each.coverage.checked * volume(each.trace.workgroupSize), 0),
  );
  const { findings, warnings, passedOver = [] } = $derived(inspector.simulation);
</script>

{#snippet elsewhere(turn: number)}
  <button type="button" onclick={() => inspector.show(turns[turn].findings[0]?.step ?? -1, turn)}>
    {t('showTurn', { turn: turn + 1 })}
  </button>
{/snippet}

{#if faulty >= 0 && findings.length === 0}
  <p class="notice" data-verdict="elsewhere" data-meaning="fault">
    {t('faultElsewhere')}
    {@render elsewhere(faulty)}
  </p>
{:else if gap === 'too-large'}
  <p class="notice" data-verdict="partial">
    <b>{note}</b>
    {#if faulty < 0}{t('partlyClean')}{/if}
  </p>
{:else if gap === 'stopped'}
  <p class="notice" data-verdict="stopped">
    {t('endedEarly', withTerms(trace, { count: groups, checked }))}
  </p>
{:else if faulty < 0 && groups > 0}
  {#if suspect >= 0}
    <p class="notice" data-verdict="suspect">
      {t('cleanButSuspect', withTerms(trace, { count }))}
      {#if warnings.length === passedOver.length}{@render elsewhere(suspect)}{/if}
    </p>
  {:else}
    <p class="notice" data-verdict="clean" data-meaning="result">
      {t('noFindings')}
      {t('allChecked', withTerms(trace, { count }))}
    </p>
  {/if}
{/if}

<style>
  b {
    font-weight: 600;
  }
</style>
