<script lang="ts">
  import {
    Bars,
    FigureFrame,
    formatFixed,
    formatValue,
    Timings,
    TimingSource,
    type Bar,
  } from '$lib/kit';
  import { t } from '../messages';
  import { msEach, PUBLISHED } from '../model/numbers';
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
  const measuredOn = (side: 'cpu' | 'gpu'): Row[] =>
    timings[side].map(({ counter, ...row }) => ({
      label: t(`${counter}Counter`, { device: t(side) }),
      ...row,
    }));
  const groups = $derived(
    [
      { title: t('stagesPublished'), rows: published },
      { title: t('cpuStages'), rows: measuredOn('cpu') },
      { title: t('gpuStages'), rows: measuredOn('gpu') },
    ].filter(({ rows }) => rows.length > 0),
  );

  const total = (row: Row): number => row.histogram + row.entropies + row.search;
  const bar = (row: Row): Bar => ({
    label: row.label,
    parts: STAGES.map(({ key, meaning }) => ({ value: row[key] / total(row), meaning })),
    text: t('ms', { ms: formatValue(total(row), 2) }),
  });
  const share = (row: Row): string => formatFixed((100 * row.histogram) / total(row), 0);
  const caption = $derived.by(() => {
    const [plain, tuned] = measuredOn('cpu');
    if (!tuned) return t('stagesThen', { cpu: share(published[0]), gpu: share(published[1]) });
    const times = formatValue(plain.histogram / tuned.histogram, 2);
    return t('stagesCaption', { times, share: share(tuned) });
  });
</script>

<FigureFrame
  title={t('stagesTitle', { side: PUBLISHED.side, bins: PUBLISHED.bins })}
  {caption}
  results={() => groups.flatMap(({ rows }) => rows.map((row) => ({ ...row })))}
>
  <p class="key">
    {#each STAGES as { key, meaning } (key)}<span data-meaning={meaning}>
        {t(`${key}Stage`)}
      </span>{/each}
  </p>
  <div class="bars">
    {#each groups as { title, rows } (title)}<Bars {title} bars={rows.map(bar)} />{/each}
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
  [data-meaning='waiting']::before {
    content: '▨ ';
  }
  /* The two groups' bars line up. */
  .bars :global(dl) {
    grid-template-columns: 7.5rem 1fr 5rem;
  }
</style>
