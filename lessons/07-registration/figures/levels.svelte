<script lang="ts">
  import {
    choice,
    FigureFrame,
    FigureOptions,
    formatFixed,
    integer,
    LivePlayer,
    toggle,
  } from '$lib/views';
  import { t } from '../messages';
  import { overlapOf, plainSearch, scoreRows } from '../plain-search';
  import SearchView from './SearchView.svelte';

  const options = new FigureOptions({
    level: choice({
      label: t('level'),
      values: ['plain', 'normalised', 'gradient'] as const,
      default: 'plain',
      name: (level) => t(`${level}Level`),
    }),
    shiftReach: choice({
      label: t('shiftReach'),
      values: [0.25, 0.5, 0.75, 1],
      default: 1,
      slider: true,
    }),
    night: toggle({ label: t('useNight'), default: false }),
    seed: integer({ label: t('seed'), min: 1, max: 9999, default: 1 }),
    generations: choice({
      label: t('generations'),
      values: [20, 100, 200, 400],
      default: 200,
      slider: true,
      folded: true,
    }),
  });
  const player = new LivePlayer({
    input: () => ({ ...options.values, population: 60 }),
    run: plainSearch,
    stepOf: (frame) => frame.generation,
    last: () => options.values.generations,
    stepsPerSecond: 15,
    autoplay: false,
  });
  player.seek(5);
  const now = $derived(player.snapshot);
  const caption = $derived(
    now
      ? t('levelsCaption', {
          generation: now.generation,
          best: formatFixed(now.history[now.generation], 3),
          overlap: overlapOf(now),
          pixels: now.pair.fixed.pixels.length,
          off: formatFixed(now.off, 1),
        })
      : t('waiting'),
  );
</script>

<FigureFrame
  title={t('levelsTitle')}
  provenance="measured"
  {caption}
  {options}
  {player}
  results={() => scoreRows(now)}
>
  <SearchView
    {now}
    before={player.previous}
    progress={player.progress}
    generations={options.values.generations}
    margin={0.6}
    night={options.values.night}
  />
</FigureFrame>
