<script lang="ts">
  import {
    Bars,
    FigureFrame,
    formatFixed,
    formatValue,
    Timings,
    TimingSource,
    type Bar,
  } from '$lib/views';
  import { t } from '../messages';
  import { msEach, PUBLISHED } from '../numbers';
  import type { StageRow } from '../timings/registration-stages';
  import recorded from '../timings/registration-stages.json';

  const STAGES = [
    { key: 'histogram', meaning: 'write' },
    { key: 'entropies', meaning: 'result' },
    { key: 'search', meaning: 'waiting' },
  ] as const;
  type Row = Omit<StageRow, 'counter'> & { label: string };

  const timings = new Timings<StageRow>({
    recorded,
    load: () => import('../timings/registration-stages'),
  });
  const published: Row[] = (['cpu', 'gpu'] as const).map((side) => {
    const { histogram, entropies, search } = PUBLISHED.shares[side];
    const each = msEach(PUBLISHED[`${side}Seconds`]) / 100;
    return {
      label: t(`${side}Then`),
      histogram: each * histogram,
      entropies: each * entropies,
      search: each * search,
    };
  });
  const measured: Row[] = $derived(
    (['cpu', 'gpu'] as const).flatMap((side) =>
      timings[side].map(({ counter, ...row }) => ({
        label: t(`${counter}Counter`, { device: t(side) }),
        ...row,
      })),
    ),
  );

  const total = (row: Row): number => row.histogram + row.entropies + row.search;
  const bar = (row: Row): Bar => ({
    label: row.label,
    parts: STAGES.map(({ key, meaning }) => ({ value: row[key] / total(row), meaning })),
    text: t('ms', { ms: formatValue(total(row), 2) }),
  });
  const caption = $derived.by(() => {
    const fastest = [...published, ...measured].reduce((a, b) => (total(b) < total(a) ? b : a));
    return t('stagesCaption', {
      label: fastest.label,
      ms: formatValue(total(fastest), 2),
      share: formatFixed((100 * fastest.histogram) / total(fastest), 0),
    });
  });
</script>

<FigureFrame
  title={t('stagesTitle', { side: PUBLISHED.side, bins: PUBLISHED.bins })}
  {caption}
  results={() => [...published, ...measured].map((row) => ({ ...row }))}
>
  <p class="key">
    {#each STAGES as { key, meaning } (key)}<span data-meaning={meaning}>
        {t(`${key}Stage`)}
      </span>{/each}
  </p>
  <div class="bars">
    <Bars title={t('stagesPublished')} bars={published.map(bar)} />
    {#if measured.length > 0}<Bars title={t('stagesMeasured')} bars={measured.map(bar)} />{/if}
  </div>
  {#snippet footer()}<TimingSource {timings} />{/snippet}
</FigureFrame>

<style>
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-4);
    margin: 0 0 var(--space-3);
    font-size: var(--text-sm);
  }
  span::before {
    content: '■ ';
    color: var(--meaning);
  }
  /* The two groups' bars line up. */
  .bars :global(dl) {
    grid-template-columns: 6.5rem 1fr 4.2rem;
  }
</style>
