<script lang="ts">
  import { choice, FigureOptions, formatFixed, lineOf } from '$lib/views';
  import { atCode, Inspector, TraceFigure, type MachineLook } from '$lib/views/simulator';
  import { t } from '../messages';
  import { countTiny, FIXED, foldTiny, TINY } from '../tiny';

  const options = new FigureOptions({
    kernel: choice({
      label: t('kernel'),
      values: ['plain', 'atomic', 'fold'],
      default: 'plain',
      name: (kernel) => t(`${kernel}Kernel`),
    }),
  });
  const folding = $derived(options.values.kernel === 'fold');
  const counted = $derived(countTiny(options.values.kernel !== 'plain'));
  const counts = $derived(counted.buffers[3] as Uint32Array);
  const simulation = $derived(folding ? foldTiny(counts) : counted);
  const inspector = new Inspector({
    simulation: () => simulation,
    stopsAt: atCode('fixed[', 'moving[', 'counts[', 'sums[item]', 'costs['),
    opensAt: atCode('fixed[', 'counts['),
    stepsPerSecond: 0.6,
  });

  const hidden = { hidden: true };
  const look: MachineLook = $derived({
    boxRem: 2.3,
    share: 0.7,
    variables: {
      fixed: { meaning: 'a', columns: TINY.width },
      moving: { meaning: 'b', columns: TINY.width },
      counts: { columns: TINY.bins, below: !folding },
      costs: { below: true },
      maps: hidden,
      p: hidden,
    },
  });
  const lines: [number, number] = $derived.by(() => {
    const at = (text: string): number => lineOf(simulation.trace.source, text);
    return folding
      ? [at('let count ='), at('sums[item] +=') + 1]
      : [at('let row'), at('let row') + 5];
  });
  const total = $derived(counts.reduce((sum, count) => sum + count));
  const verdict = $derived(
    folding
      ? t('folded', { mi: formatFixed(-(simulation.buffers[1] as Float32Array)[0], 3) })
      : t('countedPixels', { total, pixels: FIXED.length }),
  );
</script>

<TraceFigure
  title={t(folding ? 'foldTitle' : 'countTitle')}
  caption={inspector.player.ended ? verdict : undefined}
  {inspector}
  {options}
  {look}
  {lines}
/>
