<script lang="ts">
  import {
    cellCentre,
    CellGrid,
    Diagram,
    FigureFrame,
    FigureOptions,
    formatFixed,
    integer,
    lerp,
    LivePlayer,
    type Point,
  } from '$lib/kit';
  import { evolution, forward, XOR } from '$lib/workloads/evolution';
  import { lastSnapshot } from '$lib/workloads';
  import { t } from '../messages';
  import { REACH } from './shade';
  import Shading from './Shading.svelte';
  import Sign from './Sign.svelte';

  const LAYERS = [2, 2, 1];
  /** For each gene as the kernels keep it, its place in the workload's `weights`. */
  const ORDER = [0, 2, 1, 3, 4, 5, 6, 7, 8];
  const SIDE = 88;
  const INPUTS = [
    { x: 16, y: 124 },
    { x: 16, y: 256 },
  ];
  const HIDDEN = [
    { x: 140, y: 124 },
    { x: 140, y: 256 },
  ];
  /** A neuron's genes are its two weights and its bias. */
  const NEURONS = [
    { at: HIDDEN[0], from: INPUTS, genes: [0, 2, 4], meaning: 'a' },
    { at: HIDDEN[1], from: INPUTS, genes: [1, 3, 5], meaning: 'b' },
    { at: { x: 290, y: 190 }, from: HIDDEN, genes: [6, 7, 8], meaning: 'result' },
  ] as const;
  const LAST = NEURONS.length + XOR.inputs.length;
  const grid = { x: 0, y: 20, rows: 1, columns: ORDER.length, size: 37.5 };

  const options = new FigureOptions({
    seed: integer({ label: t('seed'), min: 1, max: 9999, default: 1 }),
  });
  const player = new LivePlayer({
    input: () => options.values.seed,
    async *run(seed, { device, signal }) {
      const search = evolution(device, { hidden: [2], seed, f: 0.6, generations: 100 }, { signal });
      const { weights } = await lastSnapshot(search);
      for (let step = 0; step <= LAST; step++) yield weights;
    },
    last: () => LAST,
    stepsPerSecond: 0.5,
  });
  const weights = $derived(player.snapshot ?? new Float32Array(ORDER.length));
  const genome = $derived(ORDER.map((index) => weights[index]));
  const pattern = $derived(player.step - NEURONS.length - 1);
  const input = $derived<number[] | undefined>(XOR.inputs[pattern]);

  function output(neuron: number, at: number[]): number {
    return neuron === 2
      ? forward(LAYERS, weights, at)
      : forward(
          [2, 1],
          NEURONS[neuron].genes.map((gene) => genome[gene]),
          at,
        );
  }
  const between = (from: Point, to: Point, share: number): Point => ({
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
  });
  const inside = ({ x, y }: Point, [u, v]: number[]): Point => ({
    x: x + (SIDE / 2) * (u / REACH),
    y: y - (SIDE / 2) * (v / REACH),
  });

  /** A neuron's two weights sit on its wires, clear of where they cross, and its bias under it. */
  function homeOf(neuron: number, i: number): Point {
    const { at, from } = NEURONS[neuron];
    if (i === 2) return { x: at.x, y: at.y + SIDE / 2 + 12 };
    const along = neuron === 2 ? 0.62 : i === neuron ? 0.5 : 0.3;
    return between(from[i], { x: at.x - SIDE / 2, y: at.y }, along);
  }

  const caption = $derived.by(() => {
    if (!player.snapshot) return t('waiting');
    if (!input)
      return t(
        (['genomeList', 'genomeFirst', 'genomeSecond', 'genomeOutput'] as const)[player.step],
      );
    const [x, y, first, second, out, target] = [
      ...input,
      ...[0, 1, 2].map((neuron) => output(neuron, input)),
      XOR.targets[pattern],
    ].map((value) => formatFixed(value, 2));
    return t('genomePattern', { x, y, first, second, out, target });
  });
</script>

<FigureFrame
  title={t('genomeTitle')}
  provenance="measured"
  {caption}
  {options}
  {player}
  results={() => genome.map((value, gene) => ({ gene: gene + 1, value }))}
>
  <Diagram width={338} height={326} label={t('genomeLabel')}>
    <g>
      <CellGrid
        {grid}
        label={t('genomeGenes')}
        cell={(_, gene) => {
          const owner = NEURONS.findIndex(({ genes }) => genes.some((own) => own === gene));
          return {
            text: formatFixed(genome[gene], 1),
            meaning: owner < player.step ? NEURONS[owner].meaning : undefined,
            active: owner === player.step - 1,
          };
        }}
      />
    </g>
    {#each NEURONS as { at, from, genes, meaning }, neuron (neuron)}
      {#each from as source, i (i)}
        {const width = $derived(neuron < player.step ? 1 + Math.abs(genome[genes[i]]) : 1)}
        <path
          d="M{source.x} {source.y}L{at.x - SIDE / 2} {at.y}"
          stroke={neuron < player.step ? `var(--${meaning})` : 'var(--rule-strong)'}
          stroke-width={width}
        />
      {/each}
    {/each}
    {#each INPUTS as { x, y }, i (i)}
      <circle cx={x} cy={y} r="15" fill="var(--sunken)" stroke="var(--rule-strong)" />
      <text {x} {y}>{['x', 'y'][i]}</text>
    {/each}
    {#each NEURONS as { at, genes, meaning }, neuron (neuron)}
      {const arrived = $derived(
        neuron === player.step - 1 ? player.progress : +(neuron < player.step),
      )}
      <Shading
        x={at.x - SIDE / 2}
        y={at.y - SIDE / 2}
        size={SIDE}
        field={(x, y) => arrived * output(neuron, [REACH * x, REACH * y])}
      />
      {#each XOR.inputs as corner, index (index)}
        {const spot = $derived(inside(at, corner))}
        <Sign at={spot} positive={XOR.targets[index] > 0} radius={7} />
        {#if index === pattern}<circle
            cx={spot.x}
            cy={spot.y}
            r="11"
            fill="none"
            stroke="var(--ink)"
            stroke-width="2.5"
          />{/if}
      {/each}
      {#if input}<text class="value" x={at.x} y={at.y}>
          {formatFixed(output(neuron, input), 2)}
        </text>{/if}
      {#each arrived > 0 ? genes : [] as gene, i (gene)}
        {const { x, y } = $derived(between(cellCentre(grid, 0, gene), homeOf(neuron, i), arrived))}
        {const width = $derived(i < 2 ? 36 : 76)}
        <g transform="translate({x} {y})" data-meaning={meaning}>
          <rect x={-width / 2} y="-10" {width} height="20" rx="5" fill="var(--meaning-text)" />
          <text fill="var(--surface)">
            {i < 2
              ? formatFixed(genome[gene], 1)
              : t('biasIs', { value: formatFixed(genome[gene], 1) })}
          </text>
        </g>
      {/each}
    {/each}
  </Diagram>
</FigureFrame>

<style>
  text {
    font-weight: 600;
    dominant-baseline: central;
    text-anchor: middle;
  }
  .value {
    stroke: var(--surface);
    stroke-width: 4;
    paint-order: stroke;
    font-size: max(16px, var(--least));
  }
</style>
