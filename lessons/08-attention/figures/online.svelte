<script lang="ts">
  import { DIMENSIONS } from '$kernels/attention/index';
  import { choice, Diagram, figureLanguage, FigureOptions, formatValue, lerp } from '$lib/kit';
  import { atCode, eventsOn, excerpt, Inspector, MemoryGrids } from '$lib/kit/trace';
  import { simulateJob, TraceFrame, type MemoryGrid } from '$lib/kit/trace';
  import { t } from '../messages';
  import { sharesAt } from '../model/shares';
  import { onlineJob, ORDERS } from '../model/small';

  const [COLUMN, BASE, TALL] = [44, 196, 112];

  const options = new FigureOptions({
    order: choice({
      label: t('order'),
      values: ['mixed', 'rising', 'falling'],
      default: 'mixed',
      name: (order) => t(order),
    }),
  });
  const scores = $derived(ORDERS[options.values.order]);
  const launches = $derived(simulateJob(onlineJob(figureLanguage(), scores)).launches);
  const inspector = new Inspector({
    simulation: () => launches,
    stopsAt: atCode('top = score', 'total += weight'),
    stepsPerSecond: 0.6,
  });
  inspector.player.seek(5);

  const { player, trace, position, timeline } = $derived(inspector);
  const shares = $derived(sharesAt(trace, position));
  const earlier = $derived(
    sharesAt(trace, timeline.placeOf(Math.max(0, player.step - 1)).position),
  );
  const shrinks = $derived(shares.length === earlier.length && player.step > 0 && !player.ended);
  /** The key that this step is about. */
  const key = $derived(shares.length - (shrinks ? 0 : 1));

  const own = { y: 228, rows: 1, columns: 1, size: 34, width: 84, group: 0 };
  const grids: MemoryGrid[] = $derived([
    {
      ...{ x: 0, y: 18, rows: 1, columns: scores.length, size: 32, width: COLUMN },
      ...{ name: 'k', label: t('theScores'), meaning: 'a' },
      cellAt: (_, column) => DIMENSIONS * column,
    },
    { ...own, x: 66, name: 'top', label: 'top', meaning: 'b' },
    { ...own, x: 202, name: 'total', label: 'total' },
  ]);

  const caption = $derived.by(() => {
    const events = eventsOn(trace, 'top', 'total', 'shrink', 'weight');
    const latest = (name: string): string =>
      formatValue(
        events.findLast(({ step, variable }) => step < position && variable.name === name)?.value ??
          0,
      );
    const [top, total, shrink, weight] = ['top', 'total', 'shrink', 'weight'].map(latest);
    if (player.step === 0) return t('onlineStart');
    if (!player.ended)
      return t(shrinks ? 'onlineShrinks' : 'onlineAdds', {
        score: scores[key],
        top,
        total,
        shrink,
        weight,
      });
    const twoPasses = scores.reduce((sum, score) => sum + Math.exp(score - Math.max(...scores)), 0);
    return t('onlineEnd', { total, twoPasses: formatValue(twoPasses) });
  });
</script>

<TraceFrame
  anyLanguage
  title={t('onlineTitle')}
  {inspector}
  {options}
  {caption}
  lines={excerpt(inspector, 'j = 0')}
>
  {#snippet drawing()}
    <Diagram width={352} height={264} label={t('onlineLabel')}>
      <MemoryGrids {inspector} {grids} />
      {#if key >= 0 && !player.ended}
        <rect class="now" x={key * COLUMN} y="18" width={COLUMN} height={BASE - 18} rx="4" />
      {/if}
      {#each shares as share, at (at)}
        {const was = $derived(earlier[at] ?? 0)}
        {const shown = $derived(lerp(was, share, player.progress))}
        {const [x, width] = $derived([at * COLUMN + 6, COLUMN - 12])}
        {#if shrinks}<rect class="was" {x} {width} y={BASE - TALL * was} height={TALL * was} />{/if}
        <rect class="share" {x} {width} y={BASE - TALL * shown} height={TALL * shown} />
        <text x={(at + 0.5) * COLUMN} y={BASE - TALL * shown - 5}>
          {formatValue(Math.round(100 * shown) / 100)}
        </text>
      {/each}
      <line x2="352" y1={BASE} y2={BASE} />
    </Diagram>
  {/snippet}
</TraceFrame>

<style>
  .now {
    fill: none;
    stroke: var(--read);
    stroke-width: 1.5;
  }
  .share {
    fill: var(--result);
  }
  .was {
    fill: none;
    stroke: var(--result);
    stroke-dasharray: 3 3;
  }
  line {
    stroke: var(--rule-strong);
  }
  text {
    stroke: var(--surface);
    stroke-width: 3;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
