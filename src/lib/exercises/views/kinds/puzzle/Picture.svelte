<!-- The reference's inputs and output on a small example, with the inputs that feed one cell lit. -->
<script lang="ts">
  import { CellGrid, cellCentre, Diagram, formatValue, Inline } from '$lib/kit';
  import type { Cell, Grid, Meaning, Point } from '$lib/kit';
  import { termsIn } from '$lib/text/kernel-language';
  import { formatNumber, locale } from '$lib/text/locale';
  import { untrack } from 'svelte';
  import type { PuzzleTask } from '../../../puzzle';
  import type { Placed } from '../../../puzzle/layout';
  import { sketchOf, type SketchGrid } from '../../../puzzle/sketch';
  import { t } from './messages';

  let { task }: { task: PuzzleTask } = $props();

  const SIZE = 30;
  /** Where lines arrive from above, the output's name goes under it. */
  const NAME_ROOM = 20;
  /** With more inputs than this, the caption counts them. */
  const MOST_NAMED = 5;
  // The picture is the same in every kernel language.
  const example = untrack(() => task.at(task.puzzle.example));
  const { inputs, output, makings, opening, width, height } = sketchOf(example);
  const isInPlace = inputs.some(({ name }) => name === output.name);
  // From several inputs, lines would cross the cells that lie between.
  const hasLines = inputs.length === 1 && inputs[0].y < output.y;

  let chosen = $state(opening);
  const { from, writers } = $derived(makings[chosen]);
  const fed = $derived(from.flatMap((cells, input) => [...cells].map((cell) => ({ input, cell }))));
  /** The cells that the chosen one's only writer also writes. */
  const siblings = $derived(
    [...makings.keys()].filter(
      (cell) => writers.length === 1 && String(makings[cell].writers) === String(writers),
    ),
  );

  const meaningOf = (input: number): Meaning =>
    inputs.length === 2 ? (input === 0 ? 'a' : 'b') : 'read';
  const gridOf = ({ x, y, rows, columns }: Placed<SketchGrid>): Grid => ({
    ...{ x: x * SIZE, y: y * SIZE },
    ...{ rows, columns, size: SIZE },
  });
  const centreOf = (grid: Placed<SketchGrid>, cell: number): Point =>
    cellCentre(gridOf(grid), Math.floor(cell / grid.columns), cell % grid.columns);
  const written = (value: number): string =>
    Math.abs(value) < 1 ? formatNumber(value, { maximumFractionDigits: 2 }) : formatValue(value);
  const hasLongNumbers = [...inputs, output].some(({ values }) =>
    values.some((value) => written(value).length > 2),
  );
  const textShare = hasLongNumbers ? 0.34 : undefined;

  function inputCell(input: number, cell: number): Cell {
    const active = from[input].has(cell);
    const text = written(inputs[input].values[cell]);
    return { text, active, meaning: active ? meaningOf(input) : undefined };
  }

  function outputCell(cell: number): Cell {
    const active = cell === chosen;
    const meaning = active || siblings.includes(cell) ? 'result' : undefined;
    return { text: written(output.values[cell]), active, meaning };
  }

  function choose(at: { row: number; column: number } | undefined): void {
    if (at) chosen = at.row * output.columns + at.column;
  }

  const origin = $derived.by(() => {
    const values = { cell: `${output.name}[${chosen}]`, value: written(output.values[chosen]) };
    if (fed.length === 0) return t(writers.length > 0 ? 'fromNothing' : 'untouched', values);
    const named = inputs.flatMap(({ name }, input) => {
      const cells = [...from[input]].sort((a, b) => a - b);
      if (fed.length <= MOST_NAMED) return cells.map((cell) => `\`${name}[${cell}]\``);
      return cells.length > 0 ? [t('cellsOf', { count: cells.length, name })] : [];
    });
    return t('madeFrom', { ...values, inputs: new Intl.ListFormat(locale()).format(named) });
  });

  const authorship = $derived.by(() => {
    if (writers.length === 0) return '';
    if (writers.length > 1) return t('manyWriters', { count: writers.length });
    const [[group, item]] = writers;
    const others = siblings.length - 1;
    return t(others > 0 ? 'writesMore' : 'writes', { group, item, count: others });
  });
</script>

<figure data-picture>
  <p class="label">{t('wanted', { size: example.cases[0].name })}</p>
  <Diagram
    width={width * SIZE}
    height={height * SIZE + (hasLines ? NAME_ROOM : 0)}
    label={origin.replaceAll('`', '')}
    maxScale={1.25}
  >
    {#if hasLines}
      {const end = $derived(centreOf(output, chosen))}
      {#each fed as { input, cell } (cell)}
        {const start = $derived(centreOf(inputs[input], cell))}
        <line
          data-meaning={meaningOf(input)}
          x1={start.x}
          y1={start.y + SIZE / 2}
          x2={end.x}
          y2={end.y - SIZE / 2}
        />
      {/each}
    {/if}
    {#each inputs as grid, input (grid.name)}
      <CellGrid
        grid={gridOf(grid)}
        label={isInPlace ? t('before', { name: grid.name }) : grid.name}
        labelMeaning={meaningOf(input)}
        {textShare}
        cell={(row, column) => inputCell(input, row * grid.columns + column)}
      />
    {/each}
    <CellGrid
      grid={gridOf(output)}
      label={isInPlace ? t('after', { name: output.name }) : output.name}
      labelMeaning="result"
      labelBelow={hasLines}
      {textShare}
      cell={(row, column) => outputCell(row * output.columns + column)}
      onhover={choose}
      onpick={choose}
    />
  </Diagram>
  {#if makings.length > 1}
    <label>
      <span><Inline text={t('choose', { name: output.name })} /></span>
      <input
        type="range"
        min="0"
        max={makings.length - 1}
        aria-valuetext={origin.replaceAll('`', '')}
        bind:value={chosen}
      />
    </label>
  {/if}
  <figcaption><Inline text={origin} /> {termsIn(task.language, authorship)}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    margin: 0;
  }
  .label {
    margin: 0;
  }
  line {
    stroke: var(--meaning);
    stroke-width: 1.5;
  }
  label {
    display: grid;
    grid-template-columns: auto minmax(4rem, 1fr);
    align-items: center;
    gap: var(--space-3);
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  /* Two lines are kept, so that nothing below moves as the reader points. */
  figcaption {
    min-height: 2lh;
  }
</style>
