<!-- Looks for two schedules under which a race gives different results, and offers to play each. -->
<script lang="ts">
  import type { Replay, Schedule, Trace } from '$lib/simulator';
  import type { Job } from '$lib/job';
  import { onDestroy } from 'svelte';
  import { errorText } from '$lib/text/error-text';
  import Inline from '../controls/Inline.svelte';
  import { t } from './messages';
  import { withTerms } from './words';
  import { exact } from './notation';

  interface Props {
    job: Job;
    trace: Trace;
    /** The race's position among the findings. */
    finding: number;
    onschedule: (schedule: Schedule) => void;
  }

  let { job, trace, finding, onschedule }: Props = $props();
  const leaving = new AbortController();
  onDestroy(() => leaving.abort());
  let search = $state.raw<Promise<Replay | undefined>>();

  async function replay(): Promise<Replay | undefined> {
    const { replayInBackground } = await import('$lib/job/background');
    return replayInBackground(job, finding, leaving.signal);
  }

  function describe({ warpWidth: width, seed, favour, interrupts }: Schedule): string {
    if (interrupts) return t('scheduleInterrupts', { width });
    if (!favour)
      return t(seed ? 'scheduleSeeded' : 'scheduleInTurn', { width, seed: String(seed) });
    const item = t(
      'itemInGroup',
      withTerms(trace, {
        item: String(favour.item),
        group: String(favour.group),
      }),
    );
    return t('scheduleFavours', { width, item });
  }
</script>

{#if !search}
  <button type="button" onclick={() => (search = replay())}>{t('replay')}</button>
{:else}
  <div role="status">
    {#await search}
      {t('replaying')}
    {:then found}
      {t(found ? 'replayDiffers' : 'replaySame')}
      {#each found?.schedules ?? [] as schedule, index (index)}
        <p>
          <button type="button" onclick={() => onschedule(schedule)}>{t('replayWatch')}</button>
          <span>
            <b>
              <Inline
                text={t('replayResult', {
                  cell: found?.cell ?? '',
                  value: exact(found?.values[index] ?? 0, 'f32'),
                })}
              />
            </b>
            · {describe(schedule)}
          </span>
        </p>
      {/each}
    {:catch cause}
      {errorText(cause)}
    {/await}
  </div>
{/if}

<style>
  div {
    flex-basis: 100%;
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin: var(--space-1) 0 0;
  }
</style>
