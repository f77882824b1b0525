<!-- The whole machine in one cycle. Whatever is stalled is striped, and the channel to blame is ringed. -->
<script lang="ts">
  import type { Moment } from '$lib/hardware';
  import { fontFor, Diagram } from '$lib/kit';
  import { t } from '../messages';
  import { boxAround, PITCH, type Layout } from '../model/scene/layout';
  import { chipsInMachine, plumbingOf } from '../model/scene/wiring';
  import CellBodies from './CellBodies.svelte';
  import Chips from './Chips.svelte';
  import Hatching from './Hatching.svelte';

  interface Props {
    layout: Layout;
    depth: number;
    moment: Moment;
    progress: number;
  }

  let { layout, depth, moment, progress }: Props = $props();

  const id = $props.id();
  const plumbing = $derived(plumbingOf(layout, depth));
  const { bar, slot, loader, feeder, writer, end, box, place } = $derived(plumbing);
  const { frame, before } = $derived(moment);
  const lettered = $derived(layout.size <= 8);
  const frozen = $derived(Boolean(frame.blockedOn));

  const corner = (edge: number): string =>
    `M${edge} ${edge}H${end}v${bar}H${edge + bar}V${end}H${edge}Z`;
  const units = $derived([
    {
      shape: corner(loader),
      at: { x: loader, y: loader },
      text: t(`loader-${frame.loader}`),
      meaning: frame.loader === 'working' ? 'read' : 'waiting',
      stalled: frame.loader === 'full',
    },
    {
      shape: corner(feeder),
      at: { x: feeder, y: feeder },
      text: t(`feeder-${frame.array}`),
      meaning: frame.array === 'working' ? 'result' : 'waiting',
      stalled: frozen,
    },
    {
      shape: `M${feeder} ${writer}H${end}v${bar}H${feeder}Z`,
      at: { x: feeder, y: writer },
      text: t(frame.writer === 'working' ? 'writer-working' : 'writer-empty'),
      meaning: frame.writer === 'working' ? 'write' : 'waiting',
      stalled: false,
    },
  ]);
</script>

<Diagram
  width={box.width}
  height={box.height}
  label={t('machineLabel')}
  maxScale={(layout.size > 4 ? 620 : 460) / box.height}
>
  <Hatching {id} pitch={bar / 2.5} />
  <g transform="translate({-box.x} {-box.y})">
    {#each ['a', 'b', 'c'] as const as stream (stream)}
      {#each { length: layout.size }, lane (lane)}
        {const tube = $derived(
          boxAround([place(stream, lane, 0), place(stream, lane, depth - 1)], slot / 2 + 1),
        )}
        {const blamed = $derived(
          frame.blockedOn?.stream === stream && frame.blockedOn.lane === lane,
        )}
        <rect
          class={['channel', { blamed }]}
          x={tube.x}
          y={tube.y}
          width={tube.width}
          height={tube.height}
          rx="5"
        />
        {#each { length: depth }, index (index)}
          {const { x, y } = $derived(place(stream, lane, index))}
          <circle cx={x} cy={y} r="1.5" />
        {/each}
      {/each}
    {/each}
    <CellBodies {layout} {lettered} frame={progress < 0.9 && !frozen ? before : frame} />
    {#each units as { shape, at, text, meaning, stalled }, index (index)}
      <g class={['part', { stalled }]} data-meaning={meaning}>
        <path d={shape} />
        {#if stalled}<path d={shape} style:fill="url(#{id})" />{/if}
        <text
          x={at.x + bar / 3}
          y={at.y + bar / 2}
          style:font-size={fontFor(text, bar, box.width, 0.58)}
        >
          {text}
        </text>
      </g>
    {/each}
    {#if frozen}
      {const side = $derived(layout.size * PITCH)}
      <rect
        x={-PITCH / 2}
        y={-PITCH / 2}
        width={side}
        height={side}
        rx="6"
        fill="url(#{id})"
        opacity="0.6"
      />
    {/if}
    <Chips
      before={chipsInMachine(before, layout, plumbing)}
      now={chipsInMachine(frame, layout, plumbing)}
      {progress}
      {lettered}
    />
  </g>
</Diagram>

<style>
  .channel {
    fill: var(--surface);
    stroke: var(--rule-strong);
  }
  .blamed {
    fill: var(--fault-soft);
    stroke: var(--fault);
    stroke-width: 3;
  }
  circle {
    fill: var(--rule-strong);
  }
  .part path {
    fill: var(--meaning-soft);
    stroke: var(--meaning);
    stroke-linejoin: round;
  }
  text {
    fill: var(--meaning-text);
    font-weight: 600;
    dominant-baseline: central;
  }
  .stalled text {
    fill: var(--ink);
    stroke: var(--meaning-soft);
    stroke-width: 0.4em;
    stroke-linejoin: round;
    paint-order: stroke;
  }
</style>
