<!-- What a network has learnt: its surface if it has two inputs, or else its output for each row. -->
<script lang="ts">
  import { Diagram } from '$lib/views';
  import { forward } from '$lib/workloads/evolution/reference';
  import { t } from '../messages';
  import type { Lap, Rival } from '../rivals';
  import Shading from './Shading.svelte';

  let { lap, rival }: { lap: Lap; rival: Rival } = $props();

  const SIDE = 160;
  const REACH = 1.08;
  const MOST_DOTS = 100;
  const layers = $derived(lap.layers);
  const rows = $derived(lap.rows);
  const flat = $derived(layers[0] === 2);
  const output = (input: number[]): number => forward(layers, lap[rival].weights, input);
  const scale = (value: number): number => (SIDE / 2) * (1 + value / REACH);

  const dots = $derived(
    [rows.training, rows.heldOut].flatMap(({ inputs, targets }, held) =>
      inputs.slice(0, MOST_DOTS).map((input, row) => {
        // Rows of one class would hide each other, so they are fanned out a little.
        const fan = rows.levels ? 0.2 * (((row * 0.618) % 1) - 0.5) : 0;
        const [x, y] = flat ? input : [targets[row] + fan, output(input)];
        return { x: scale(x), y: scale(-y), held, positive: targets[row] > 0 };
      }),
    ),
  );
</script>

<div>
  <p class="label">{t(rival)}</p>
  <Diagram width={SIDE} height={SIDE} maxScale={1.5} label={t(flat ? 'fitSurface' : 'fitOutputs')}>
    <Shading
      size={SIDE}
      samples={flat ? 40 : 1}
      field={(x, y) => (flat ? output([REACH * x, REACH * y]) : 0)}
    />
    {#if !flat}
      <path d="M0 {SIDE}L{SIDE} 0" stroke="var(--rule-strong)" stroke-dasharray="4 3" />
      <text x="4" y="13">{t('outputAxis')}</text>
      <text x={SIDE - 4} y={SIDE - 5} text-anchor="end">{t('targetAxis')}</text>
    {/if}
    {#each dots as { x, y, held, positive }, index (index)}
      {const colour = $derived(positive ? 'var(--result-text)' : 'var(--ink)')}
      <rect
        x={x - 2.75}
        y={y - 2.75}
        width="5.5"
        height="5.5"
        rx={positive ? 3 : 0}
        fill={held ? 'var(--surface)' : colour}
        stroke={held ? colour : 'var(--surface)'}
        stroke-width={held ? 1.3 : 0.6}
      />
    {/each}
  </Diagram>
</div>

<style>
  text {
    fill: var(--ink-soft);
    font-size: 12px;
  }
</style>
