<!-- A population as outlines over the images, beside its best and mean scores. -->
<script lang="ts">
  import { lerp, Plot, type Point } from '$lib/views';
  import type { Matrix } from '$lib/workloads/registration';
  import { t } from '../messages';
  import type { PlainFrame } from '../plain-search';
  import ImageOverlay from './ImageOverlay.svelte';
  import Panes from './Panes.svelte';

  interface Props {
    now?: PlainFrame;
    before?: PlainFrame;
    progress: number;
    generations: number;
    margin: number;
    night?: boolean;
  }

  let { now, before, progress, generations, margin, night = false }: Props = $props();

  const glide = (to: Matrix, from = to): Matrix =>
    to.map((value, i) => lerp(from[i], value, progress)) as unknown as Matrix;
  const curve = (scores: number[] = []): Point[] => scores.map((y, x) => ({ x, y }));
</script>

<Panes>
  <ImageOverlay
    pair={now?.pair}
    matrix={now && glide(now.matrix, before?.matrix)}
    outlines={now?.population?.map((map, i) => glide(map, before?.population?.[i]))}
    truth={now?.truth}
    movingName={t(night ? 'night' : 'negative')}
    {margin}
  />
  <Plot
    title={t('populationPlot')}
    height="var(--plot-height)"
    x={{ label: t('generation'), min: 0, max: generations }}
    y={{ label: t('plainScore'), min: 0, span: [0, night ? 1 : 2.5] }}
    markers={now?.convergedAt === undefined
      ? []
      : [{ axis: 'x', value: now.convergedAt, label: t('converged') }]}
    series={[
      { label: t('best'), colour: 'result', points: curve(now?.history) },
      { label: t('mean'), colour: 'waiting', style: 'dashed', points: curve(now?.meanHistory) },
    ]}
  />
</Panes>
