<script lang="ts">
  import { onMount } from 'svelte';
  import { formatValue } from '$lib/text/format';
  import { drawnWhileNear } from '../drawing/while-near.svelte';
  import { t } from '../messages';
  import { paintPlot } from './paint';
  import type { PlotData, Series } from './types';

  interface Props extends PlotData {
    /** Shown above the plot. */
    title: string;
    /** A CSS length. A phone gets less, so that the transport bar stays in view. */
    height?: string;
  }

  let { title, x, y, series, markers, height = '15rem' }: Props = $props();

  let size = $state({ width: 0, height: 0 });
  /** A canvas does not draw its text again when its font arrives. */
  let fontsLoaded = $state(0);

  onMount(() => {
    const count = (): void => void fontsLoaded++;
    document.fonts.addEventListener('loadingdone', count);
    return () => document.fonts.removeEventListener('loadingdone', count);
  });

  function paint(canvas: HTMLCanvasElement): void {
    void fontsLoaded;
    if (size.width > 0) paintPlot(canvas, size.width, size.height, { x, y, series, markers });
  }

  function summarise({ label, points }: Series): string {
    if (points.length === 0) return t('seriesEmpty', { label });
    const [first, last] = [points[0], points[points.length - 1]];
    return t('seriesSummary', {
      label,
      x0: formatValue(first.x),
      y0: formatValue(first.y),
      x1: formatValue(last.x),
      y1: formatValue(last.y),
      low: formatValue(points.reduce((low, point) => Math.min(low, point.y), Infinity)),
      high: formatValue(points.reduce((high, point) => Math.max(high, point.y), -Infinity)),
    });
  }

  const description = $derived(
    [
      t('plotSummary', { x: x.label, y: y.label }),
      ...series.map(summarise),
      ...(markers ?? []).map(({ label, value }) =>
        t('markerSummary', { label, value: formatValue(value) }),
      ),
    ].join(' '),
  );
</script>

<div>
  <p class="label">{title}</p>
  <div
    class="plot"
    role="img"
    aria-label={description}
    style:height="min({height}, 58vw)"
    bind:clientWidth={size.width}
    bind:clientHeight={size.height}
  >
    <canvas data-font {@attach drawnWhileNear(paint)}></canvas>
  </div>
</div>

<style>
  .plot {
    position: relative;
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
    font: var(--text-xs) var(--font-sans);
  }
</style>
