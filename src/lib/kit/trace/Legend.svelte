<!-- What the work-items' looks and the arrows mean. It lists only what this trace has. -->
<script lang="ts">
  import { STEP, type Trace } from '$lib/simulator';
  import { t } from './messages';
  import { withTerms } from './words';
  import './item-states.css';

  let { trace, titled = false }: { trace: Trace; titled?: boolean } = $props();

  const seen = $derived(trace.steps.flags.reduce((all, flags) => all | flags, 0));
  const states = $derived([
    'running' as const,
    ...(seen & STEP.diverges ? (['masked'] as const) : []),
    ...(seen & STEP.waits ? (['waiting'] as const) : []),
    'done' as const,
  ]);
</script>

<ul aria-label={t('legend')}>
  {#if titled}<li class="label">{t('workItems', withTerms(trace))}</li>{/if}
  {#each states as state (state)}<li><i data-item-state={state}></i>{t(state)}</li>{/each}
  {#each ['read', 'write'] as const as access (access)}
    <li data-meaning={access}><b aria-hidden="true">→</b>{t(access)}</li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    margin: 0;
    padding: 0;
    color: var(--ink-soft);
    font: var(--text-xs) / 1.6 var(--font-sans);
    list-style: none;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    margin: 0;
  }
  i {
    width: 0.85rem;
    height: 0.85rem;
  }
  b {
    color: var(--meaning-text);
  }
</style>
