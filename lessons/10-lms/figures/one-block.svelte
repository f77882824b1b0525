<script lang="ts">
  import {
    CellGrid,
    choice,
    Diagram,
    FigureFrame,
    FigureOptions,
    formatValue,
    LivePlayer,
    type Cell,
    type Grid,
    type Meaning,
  } from '$lib/kit';
  import { formatList } from '$lib/text/format';
  import { t } from '../messages';
  import { oneBlock, oneByOne, ROWS, SIDE, type BlockState } from '../model/four-samples';

  const options = new FigureOptions({
    mu: choice({ label: t('mu'), values: [0.05, 0.1, 0.2, 0.25], default: 0.1, slider: true }),
  });
  /** The array that each launch writes, in order. */
  const WRITES = ['gram', 'inverse', 'r', 'e', 'w'] as const;
  const player = new LivePlayer({
    input: () => options.values.mu,
    run: (mu, { device, signal }) => oneBlock(device, mu, { signal }),
    last: () => WRITES.length - 1,
    stepsPerSecond: 0.35,
    autoplay: false,
  });
  const now = $derived(player.snapshot);
  const plain = $derived(oneByOne(options.values.mu));

  const CELL = 38;
  /** Room for a sign and two decimals. */
  const WIDTH = 44;
  const textShare = 0.33;
  const column = (x: number): Grid => ({
    x,
    y: 20,
    rows: SIDE,
    columns: 1,
    size: CELL,
    width: WIDTH,
  });
  const square = (x: number): Grid => ({ ...column(x), columns: SIDE });
  const text = (value: number): string => formatValue(Math.round(100 * value) / 100);

  function cell(name: keyof BlockState, index: number, meaning: Meaning): Cell {
    const launch = WRITES.indexOf(name);
    if (!now || launch > player.step) return {};
    return { text: text(now[name][2 * index]), meaning, active: launch === player.step };
  }

  const caption = $derived(now ? t(`block_${WRITES[player.step]}`) : t('waiting'));
  const results = (): Record<string, number>[] =>
    now
      ? plain.map((oneByOne, n) => ({
          sample: n,
          residual: now.r[2 * n],
          blockError: now.e[2 * n],
          oneByOne,
        }))
      : [];
</script>

<FigureFrame title={t('blockTitle')} {caption} {options} {player} {results}>
  <div class="panes">
    <div>
      <p class="label">{t('blockAhead')}</p>
      <Diagram width={360} height={175} label={t('blockAheadLabel')}>
        <CellGrid
          {textShare}
          grid={square(0)}
          label={t('rowsOfTerms')}
          labelMeaning="a"
          cell={(i, j) => ({ text: text(ROWS[i][2 * j]), meaning: 'a' })}
        />
        <CellGrid
          {textShare}
          grid={square(184)}
          label={t('likeness')}
          labelMeaning="read"
          cell={(i, j) => (j < i ? cell('gram', i * SIDE + j, 'read') : {})}
        />
      </Diagram>
    </div>
    <div>
      <p class="label">{t('blockTurn')}</p>
      <Diagram width={360} height={175} label={t('blockTurnLabel')}>
        <CellGrid
          {textShare}
          grid={square(0)}
          label={t('inverse')}
          labelMeaning="read"
          cell={(i, j) => (j <= i ? cell('inverse', j * SIDE + i, 'read') : {})}
        />
        <text x="184" y="101" text-anchor="middle">×</text>
        <CellGrid
          {textShare}
          grid={column(192)}
          label="r"
          labelMeaning="write"
          cell={(i) => cell('r', i, 'write')}
        />
        <text x="244" y="101" text-anchor="middle">=</text>
        <CellGrid
          {textShare}
          grid={column(252)}
          label="e"
          labelMeaning="result"
          cell={(i) => cell('e', i, 'result')}
        />
        <text x="306" y="101" text-anchor="middle">→</text>
        <CellGrid
          {textShare}
          grid={column(316)}
          label="w"
          labelMeaning="b"
          cell={(i) => cell('w', i, 'b')}
        />
      </Diagram>
    </div>
  </div>
  <p class="check">{t('oneByOne', { errors: formatList(plain.map(text)) })}</p>
</FigureFrame>

<style>
  .panes {
    row-gap: var(--space-2);
  }
  .check {
    margin-block: var(--space-2);
    color: var(--ink-soft);
  }
</style>
