<!-- Every traced work-group as a dot, for launches with too many to draw in full. -->
<script lang="ts">
  import Cells, { type Box } from './Cells.svelte';
  import type { Inspector } from './inspector.svelte';
  import { t } from './messages';
  import type { MachineLook } from './options';
  import { withTerms } from './words';

  let { inspector, look }: { inspector: Inspector; look: MachineLook } = $props();

  const MOST_SHOWN = 256;
  const MOST_LETTERED = 32;
  /** A narrower strip has shorter rows, so that its dots keep their size. */
  const NARROW_PX = 540;
  let width = $state(NARROW_PX);
  const label = $derived(t('groups', withTerms(inspector.trace)));
  const groups = $derived(inspector.trace.groups.toSorted((a, b) => a.index - b.index));
  const shown = $derived.by(() => {
    const at = groups.findIndex(({ index }) => index === inspector.focus.group);
    const first = Math.max(0, at - (at % MOST_SHOWN));
    return groups.slice(first, first + MOST_SHOWN);
  });
  /** Wording hundreds of them again at every step would take too long. */
  const labels = $derived<string[]>(groups && []);
  const boxes = $derived(
    shown.map(({ index, firstStep, lastStep }): Box => {
      const { position, group } = inspector.scene;
      const resident = lastStep < position ? 'done' : 'ready';
      return {
        key: `group-${index}`,
        text: String(index),
        label: (labels[index] ??= t('group', withTerms(inspector.trace, { group: String(index) }))),
        state: index === group ? 'running' : firstStep >= position ? 'queued' : resident,
        picked: inspector.pickedItem?.group === index,
      };
    }),
  );

  function pick(at: number): void {
    inspector.pickedItem = boxes[at].picked ? undefined : { group: shown[at].index, item: 0 };
  }
</script>

<div bind:clientWidth={width}>
  <span>{label}</span>
  {#if boxes.length > MOST_LETTERED && look.dots}
    <look.dots
      {boxes}
      {label}
      chunk={width < NARROW_PX ? 16 : 32}
      stacked
      pitch={0.9}
      onpick={pick}
    />
  {:else}
    <Cells {boxes} {label} shape="item" chunk={boxes.length} onpick={pick} />
  {/if}
</div>

<style>
  div {
    --box-size: 1.6rem;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  span {
    /* Lines pass behind it. */
    z-index: 4;
    flex: none;
    background: var(--surface);
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>
