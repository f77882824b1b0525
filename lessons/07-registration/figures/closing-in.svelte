<script lang="ts">
  import { choice, FigureFrame, FigureOptions, formatFixed, integer, LivePlayer } from '$lib/views';
  import { t } from '../messages';
  import { plainSearch, scoreRows } from '../plain-search';
  import SearchView from './SearchView.svelte';

  const options = new FigureOptions({
    population: choice({
      label: t('population'),
      values: [6, 10, 20, 40, 80],
      default: 40,
      slider: true,
    }),
    seed: integer({ label: t('seed'), min: 1, max: 9999, default: 1 }),
    generations: choice({
      label: t('generations'),
      values: [20, 60, 120, 240],
      default: 120,
      slider: true,
      folded: true,
    }),
  });
  const player = new LivePlayer({
    input: () => options.values,
    run: plainSearch,
    stepOf: (frame) => frame.generation,
    last: () => options.values.generations,
    stepsPerSecond: 8,
    autoplay: false,
  });
  player.seek(5);
  const now = $derived(player.snapshot);
  const caption = $derived(
    now
      ? t('closingCaption', {
          generation: now.generation,
          best: formatFixed(now.history[now.generation], 3),
          mean: formatFixed(now.meanHistory[now.generation], 3),
          off: formatFixed(now.off, 1),
        })
      : t('waiting'),
  );
</script>

<FigureFrame
  title={t('closingTitle')}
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
    margin={0.3}
  />
</FigureFrame>
