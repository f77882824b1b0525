<script lang="ts">
  import {
    choice,
    FigureFrame,
    FigureOptions,
    formatValue,
    Plot,
    Timings,
    TimingSource,
    type Series,
  } from '$lib/kit';
  import { t } from '../messages';
  import { msEach, PUBLISHED } from '../model/numbers';
  import type { CostRow } from '../timings/registration-cost';
  import recorded from '../timings/registration-cost.json';

  const SIDES = ['cpu', 'gpu'] as const;
  const COLOURS = { cpu: 'ink', gpu: 'result' } as const;

  const options = new FigureOptions({
    vary: choice({
      label: t('vary'),
      values: ['side', 'bins'] as const,
      default: 'side',
      name: (vary) => t(`${vary}Axis`),
    }),
  });
  const { vary } = $derived(options.values);
  const timings = new Timings<CostRow>({
    recorded,
    load: () => import('../timings/registration-cost'),
  });

  const measured: Series[] = $derived(
    SIDES.map((side) => ({
      label: t(side),
      colour: COLOURS[side],
      style: 'line-and-dots' as const,
      points: timings[side]
        .filter(({ sweep }) => sweep === vary)
        .map((row) => ({ x: row[vary], y: row.ms })),
    })).filter(({ points }) => points.length > 0),
  );
  const published: Series[] = SIDES.map((side) => ({
    label: t('publishedSeries', { device: t(`${side}Then`) }),
    colour: COLOURS[side],
    style: 'dashed',
    points: PUBLISHED.bySide.map((row) => ({ x: row.side, y: msEach(row[side]) })),
  }));
  const caption = $derived(
    measured
      .map(({ label, points }) => {
        const [first, last] = [points[0], points[points.length - 1]];
        const times = formatValue(last.y / first.y, 2);
        return t(vary === 'side' ? 'sideCaption' : 'binsCaption', {
          device: label,
          from: first.x,
          to: last.x,
          work: (last.x / first.x) ** 2,
          times,
        });
      })
      .join(' ') || t('noTimes'),
  );
</script>

<FigureFrame
  title={t('sweepTitle')}
  provenance="measured"
  {caption}
  {options}
  results={timings.results}
>
  <Plot
    title={t(vary === 'side' ? 'sidePlot' : 'binsPlot')}
    height="19rem"
    x={{ label: t(`${vary}Axis`), log: true, min: vary === 'side' ? 100 : 25, max: 2500 }}
    y={{ label: t('msEach'), log: true }}
    series={vary === 'side' ? [...measured, ...published] : measured}
  />
  {#snippet footer()}<TimingSource {timings} />{/snippet}
</FigureFrame>
