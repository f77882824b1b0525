<!-- What the simulator found wrong, each with a way to see it happen. -->
<script lang="ts">
  import { EVENT, eventAt } from '$lib/simulator';
  import type { Snippet } from 'svelte';
  import Inline from '../controls/Inline.svelte';
  import type { Inspector } from './inspector.svelte';
  import { t } from './messages';
  import { withTerms } from './words';
  import { runsOf } from './notation';
  import Verdict from './Verdict.svelte';

  interface Props {
    inspector: Inspector;
    /** Says how much was checked, and whether it was sound. */
    reassure?: boolean;
    /** A finding's message that is on show elsewhere, and so is not repeated. */
    told?: string;
    /** Goes after the buttons of the finding at this position. */
    extra?: Snippet<[number]>;
  }

  let { inspector, reassure = false, told, extra }: Props = $props();
  const { findings, warnings, coverage, trace, passedOver } = $derived(inspector.simulation);
  const recorded = $derived(trace.groups.map(({ index }) => index));
</script>

<div class="findings" role="group" aria-label={t('findings')}>
  {#each findings as { kind, line, message, step, events }, index (index)}
    {const isTold = $derived(index === 0 && message === told)}
    <div
      class={['notice', { brief: isTold }]}
      data-meaning="fault"
      data-finding={kind}
      data-line={line}
      data-spoiler={step !== undefined && step >= inspector.position ? '' : undefined}
    >
      <p>
        <b>{t('findingAt', { line: String(line) })}</b>
        {#if !isTold}<Inline text={message} />{/if}
      </p>
      <div class="actions">
        {#if events.length > 1}
          {#each events.map((event) => eventAt(trace, event)) as access (access.index)}
            {const writes = $derived(trace.events.flags[access.index] & EVENT.writes)}
            <button type="button" onclick={() => inspector.show(access.step)}>
              {t(writes ? 'showWrite' : 'showRead', {
                line: String(access.at.line),
              })}
            </button>
          {/each}
        {:else if step !== undefined}
          <button type="button" onclick={() => inspector.show(step)}>{t('show')}</button>
        {/if}
        {@render extra?.(index)}
      </div>
    </div>
  {/each}
  {#if reassure}<Verdict {inspector} />{/if}
  {#each warnings.filter((warning) => !reassure || warning !== coverage.note) as warning, index (index)}
    {#if passedOver?.includes(warning)}<p class="recorded"><Inline text={warning} /></p>{:else}
      <p class="notice" data-warning><b>{t('warning')}</b> <Inline text={warning} /></p>{/if}
  {/each}
  {#if recorded.length < coverage.groups && recorded.length > 0 && coverage.gap !== 'stopped'}
    <p class="recorded">
      {t(
        'partlyRecorded',
        withTerms(trace, {
          count: recorded.length,
          groups: runsOf(recorded),
          total: coverage.groups,
        }),
      )}
    </p>
  {/if}
</div>

<style>
  .findings {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  .notice > p {
    margin: 0;
  }
  b {
    font-weight: 600;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    margin-top: var(--space-1);
  }
  .actions :global(button) {
    min-height: 1.75rem;
    padding: 0 var(--space-2);
    font-size: var(--text-xs);
  }
  .brief {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-3);
  }
  .brief .actions {
    margin: 0;
  }
  .recorded {
    margin: 0;
    color: var(--ink-soft);
    font: var(--text-xs) / 1.5 var(--font-sans);
  }
</style>
