<script lang="ts">
  import { DIMENSIONS } from '$kernels/attention/index';
  import { Bars, choice, Diagram, figureLanguage, FigureOptions, formatValue } from '$lib/kit';
  import { Outline, type Bar } from '$lib/kit';
  import { atCode, eventsOn, excerpt, Inspector, MemoryGrids } from '$lib/kit/trace';
  import { simulateJob, TraceFrame, type MemoryGrid } from '$lib/kit/trace';
  import { t } from '../messages';
  import { countedTraffic, tiledJob, TOKENS } from '../model/small';

  const [SIZE, WIDE, LEFT, TOP] = [23, 31, 52, 112];
  const OTHERS = (['stored', 'online'] as const).map((form) => ({
    form,
    moved: countedTraffic(form),
  }));

  const options = new FigureOptions({
    tile: choice({ label: t('tile'), values: [2, 4, 8], default: 4, slider: true }),
  });
  const { tile } = $derived(options.values);
  const launches = $derived(simulateJob(tiledJob(figureLanguage(), tile)).launches);
  const inspector = new Inspector({
    simulation: () => launches,
    stopsAt: atCode('tileK[lid] =', 'tileV[lid] =', 'score = dot', 'out[i] ='),
    stepsPerSecond: 1.1,
  });
  inspector.player.seek(5);

  const { trace, position, scene, player } = $derived(inspector);
  const group = $derived(scene.group ?? 0);
  const events = $derived(eventsOn(trace, 'q', 'k', 'v', 'out', 'score'));
  const past = $derived(events.filter(({ step }) => step < position));
  const moved = $derived(past.filter(({ variable }) => variable.name !== 'score').length);
  /** How many of `name`'s events a group has had, for each of its work-items. */
  const each = (name: string, of: number): number =>
    past.filter((event) => event.variable.name === name && event.group === of).length / tile;
  const scored = $derived(each('score', group));
  const start = $derived(Math.max(0, each('k', group) / DIMENSIONS - 1) * tile);
  const touched = $derived(scene.events.map(({ variable }) => variable.name));
  const scoring = $derived(touched.includes('score'));

  const table = { x: LEFT, y: TOP, rows: TOKENS, columns: TOKENS, size: SIZE, width: WIDE };
  const vectors = (name: string, place: Partial<MemoryGrid>): MemoryGrid => ({
    ...{ ...table, rows: 1, name, meaning: 'b' },
    cellAt: (row, column) => DIMENSIONS * (row + column),
    text: (first) => `${name.slice(-1).toLowerCase()}${first}`,
    ...place,
  });
  const ofQuery = (letter: string): Partial<MemoryGrid> => ({
    ...{ rows: TOKENS, columns: 1 },
    text: (_, cell) => `${letter}${cell / DIMENSIONS}`,
  });
  const shared = $derived({ x: LEFT + start * WIDE, columns: tile, group });
  const grids: MemoryGrid[] = $derived([
    vectors('k', { y: 0 }),
    vectors('v', { y: SIZE }),
    vectors('tileK', { ...shared, y: 56 }),
    vectors('tileV', { ...shared, y: 56 + SIZE }),
    vectors('q', { ...ofQuery('q'), x: 10, meaning: 'a' }),
    vectors('out', { ...ofQuery('o'), x: 311, label: 'out', meaning: 'result' }),
    ...(scoring
      ? [
          {
            ...table,
            name: 'score',
            // Until the key has landed, the variable still holds the score of the one before.
            text: (score: number) => (player.progress < 1 ? '' : formatValue(score)),
            group,
            rows: tile,
            columns: 1,
            x: LEFT + (scored - 1) * WIDE,
            y: TOP + group * tile * SIZE,
          },
        ]
      : []),
  ]);

  const bars: Bar[] = $derived(
    [...OTHERS, { form: 'tiled' as const, moved }].map(({ form, moved: value }) => ({
      label: t(form === 'tiled' ? 'tiledSoFar' : form),
      parts: [{ value, meaning: 'read' }],
      text: formatValue(value, 4),
      active: form === 'tiled',
    })),
  );

  const caption = $derived.by(() => {
    const values = { group, tile, first: start, last: start + tile - 1, key: scored - 1 };
    if (player.step === 0) return t('tilesStart', values);
    if (player.ended) return t('tilesEnd', { moved, stored: OTHERS[0].moved });
    if (scoring) return t('tilesScores', values);
    if (touched.includes('out')) return t('tilesOut', values);
    return t(touched.includes('k') ? 'tilesKeys' : 'tilesValues', values);
  });
</script>

<TraceFrame
  anyLanguage
  title={t('tilesTitle')}
  {inspector}
  {options}
  {caption}
  lines={excerpt(inspector, 'start = 0')}
  omitted={excerpt(inspector, 'score > top', 'total += weight')}
>
  {#snippet drawing()}
    <Diagram width={346} height={TOP + TOKENS * SIZE + 2} label={t('tilesLabel')}>
      {#each { length: TOKENS }, row (row)}
        {const done = $derived(each('score', Math.floor(row / tile)))}
        {#each { length: TOKENS }, column (column)}
          <circle
            cx={LEFT + (column + 0.5) * WIDE}
            cy={TOP + (row + 0.5) * SIZE}
            r={column < done ? 4 : 1.2}
            class={{ used: column < done }}
          />
        {/each}
      {/each}
      <Outline grid={table} dashed />
      <Outline grid={table} row={group * tile} column={start} rows={tile} columns={tile} />
      <Outline grid={{ ...table, y: 56, rows: 2 }} column={start} columns={tile} />
      <text x={LEFT + start * WIDE - 6} y={56 + SIZE}>{t('tileName')}</text>
      <MemoryGrids {inspector} {grids} />
    </Diagram>
  {/snippet}
  <Bars title={t('trafficTitle')} {bars} />
</TraceFrame>

<style>
  text {
    fill: var(--ink-soft);
    dominant-baseline: central;
    text-anchor: end;
  }
  circle {
    fill: var(--rule-strong);
  }
  .used {
    fill: none;
    stroke: var(--result);
    stroke-width: 1.25;
  }
</style>
