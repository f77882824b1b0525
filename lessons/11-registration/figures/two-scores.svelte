<script lang="ts">
  import {
    choice,
    FigureFrame,
    FigureOptions,
    formatFixed,
    lerp,
    Plot,
    SteppedPlayer,
  } from '$lib/kit';
  import type { Matrix } from '$lib/workloads/registration';
  import { LoadedEarth } from './loaded-earth.svelte';
  import { t } from '../messages';
  import { scoresOf } from '../model/scores';
  import ImageOverlay from './ImageOverlay.svelte';
  import Panes from './Panes.svelte';

  const SHIFTS = Array.from({ length: 41 }, (_, i) => 2 * i - 40);
  const slid = (shift: number): Matrix => [1, 0, 0, 0, 1, -shift];

  /** Leaves room for the marker's label above the peaks. */
  const HEADROOM = 1.15;

  const options = new FigureOptions({
    moving: choice({
      label: t('movingImage'),
      values: ['night', 'day', 'negative'],
      default: 'negative',
      name: (kind) => t(`${kind}Image`),
    }),
  });
  const earth = new LoadedEarth(2);
  const pair = $derived.by(() => {
    if (!earth.pair || options.values.moving === 'night') return earth.pair;
    const { fixed } = earth.pair;
    const negative = { ...fixed, pixels: fixed.pixels.map((level) => 255 - level) };
    return { fixed, moving: options.values.moving === 'day' ? fixed : negative };
  });
  const rows = $derived(
    pair
      ? SHIFTS.map((shift) => {
          const { mi, squaredDifference } = scoresOf(pair, slid(shift));
          return { shift, mi, squaredDifference };
        })
      : [],
  );
  const player = new SteppedPlayer({
    last: () => SHIFTS.length - 1,
    opening: 4,
    stepsPerSecond: 5,
  });
  const seen = $derived(rows.slice(0, player.step + 1));
  const shift = $derived(
    lerp(SHIFTS[Math.max(0, player.step - 1)], SHIFTS[player.step], player.progress),
  );

  const caption = $derived.by(() => {
    if (seen.length === 0) return t('waiting');
    const now = seen[seen.length - 1];
    if (seen.length < rows.length) {
      const [mi, squared] = [formatFixed(now.mi, 2), formatFixed(now.squaredDifference, 0)];
      return t('slideCaption', { shift: now.shift, mi, squared });
    }
    return t('slideVerdict', {
      most: rows.reduce((best, row) => (row.mi > best.mi ? row : best)).shift,
      least: rows.reduce((best, row) =>
        row.squaredDifference < best.squaredDifference ? row : best,
      ).shift,
    });
  });
</script>

<FigureFrame
  title={t('slideTitle')}
  {caption}
  {options}
  {player}
  warnings={earth.warnings}
  results={() => rows}
>
  <Panes>
    <ImageOverlay {pair} matrix={slid(shift)} movingName={t('moving')} />
    <div class="plots">
      {#each ['squaredDifference', 'mi'] as const as score (score)}
        <Plot
          title={t(score === 'mi' ? 'miPlot' : 'squaredDifferencePlot')}
          height="var(--half-height)"
          x={{ label: t('downPixels'), min: SHIFTS[0], max: -SHIFTS[0] }}
          y={{
            label: t(`${score}Unit`),
            span: [
              Math.min(1e9, ...rows.map((row) => row[score])),
              HEADROOM * Math.max(0, ...rows.map((row) => row[score])),
            ],
          }}
          markers={[{ axis: 'x', value: 0, label: t('aligned') }]}
          series={[
            {
              label: t(score === 'mi' ? 'miPlot' : 'squaredDifferencePlot'),
              colour: score === 'mi' ? 'result' : 'ink',
              points: seen.map((row) => ({ x: row.shift, y: row[score] })),
            },
          ]}
        />
      {/each}
    </div>
  </Panes>
</FigureFrame>

<style>
  .plots {
    --half-height: 6.5rem;
  }
  @container (width >= 40rem) {
    .plots {
      --half-height: 9rem;
    }
  }
</style>
