<script lang="ts">
  import { patternJob } from '$kernels/patterns/pattern';
  import { naiveTranspose, paddedTranspose, tiledTranspose } from '$kernels/stencil/index';
  import { choice, Diagram, figureLanguage, FigureOptions } from '$lib/kit';
  import { atCode, excerpt, Inspector, MemoryGrids } from '$lib/kit/trace';
  import { simulateJob, TraceFrame, type MemoryGrid } from '$lib/kit/trace';
  import { t } from '../messages';

  const KERNELS = { naiveTranspose, tiledTranspose, paddedTranspose };
  /** A row is then one sector. */
  const SIDE = 8;
  const TILE = 4;

  const options = new FigureOptions({
    kernel: choice({
      label: t('kernel'),
      values: ['naiveTranspose', 'tiledTranspose', 'paddedTranspose'],
      default: 'naiveTranspose',
      name: (kernel) => t(kernel),
    }),
  });
  const pattern = $derived(KERNELS[options.values.kernel]);
  const launches = $derived(simulateJob(patternJob(pattern, figureLanguage())).launches);
  const moves = atCode('= a[', '= tile[');
  const inspector = new Inspector({
    simulation: () => launches,
    stopsAt: moves,
    opensAt: moves,
    stepsPerSecond: 0.9,
  });

  const hasTile = $derived(pattern !== naiveTranspose);
  const pitch = $derived(TILE + pattern.sizes.PAD);
  const matrix = { y: 20, rows: SIDE, columns: SIDE, size: 21 };
  const grids: MemoryGrid[] = $derived([
    { ...matrix, x: 0, name: 'a', label: 'a', meaning: 'a' },
    { ...matrix, x: 186, name: 'b', label: 'b' },
    ...(hasTile
      ? [
          {
            // Each column is one bank, so padding shifts each row of the tile along by one.
            ...{ x: 129, y: 210, rows: pitch, columns: TILE, size: 19, width: 24 },
            ...{ name: 'tile', label: t('tileByBank'), group: inspector.scene.group ?? 0 },
            meaning: 'b' as const,
          },
        ]
      : []),
  ]);

  const caption = $derived.by(() => {
    const { player, scene, turn } = inspector;
    const cellsIn = (name: string): number[] =>
      scene.events.flatMap(({ variable, cell }) => (variable.name === name ? cell : []));
    const sectors = (name: string): number =>
      new Set(cellsIn(name).map((cell) => Math.floor(cell / SIDE))).size;
    const banks = cellsIn('tile').map((cell) => cell % TILE);
    const passes = Math.max(...banks.map((bank) => banks.filter((each) => each === bank).length));
    const { loadSectors: read, storeSectors: written, bankConflicts } = launches[turn].costs;
    if (player.step === 0) return t('turnStart');
    if (player.ended) return t('turnEnd', { read, written, conflicts: bankConflicts });
    if (!hasTile) return t('turnNaive', { read: sectors('a'), written: sectors('b') });
    if (sectors('a') > 0) return t('turnLoads', { read: sectors('a') });
    return t('turnStores', { count: passes, written: sectors('b') });
  });
</script>

<TraceFrame
  anyLanguage
  profile
  title={t('turnTitle')}
  {inspector}
  {options}
  {caption}
  lines={excerpt(inspector, 'j = ly')}
>
  {#snippet drawing()}
    <Diagram width={354} height={hasTile ? 306 : 190} label={t('turnLabel')}>
      <MemoryGrids {inspector} {grids} />
    </Diagram>
  {/snippet}
</TraceFrame>
