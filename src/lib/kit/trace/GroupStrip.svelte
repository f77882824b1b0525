<!-- Every traced work-group as a dot, for launches with too many to draw in full. -->
<script lang="ts">
  import Cells, { type Box } from './Cells.svelte';
  import type { Inspector } from './inspector.svelte';
  import { t } from './messages';
  import { withTerms } from './words';

  let { inspector }: { inspector: Inspector } = $props();

  const MOST_SHOWN = 256;
  const groups = $derived(inspector.trace.groups.toSorted((a, b) => a.index - b.index));
  const shown = $derived.by(() => {
    const at = groups.findIndex(({ index }) => index === inspector.focus.group);
    const first = Math.max(0, at - (at % MOST_SHOWN));
    return groups.slice(first, first + MOST_SHOWN);
  });
  const boxes = $derived(
    shown.map(({ index, firstStep, lastStep }): Box => {
      const { position, group } = inspector.scene;
      const resident = lastStep < position ? 'done' : 'ready';
      return {
        key: `group-${index}`,
        text: String(index),
        label: t('group', withTerms(inspector.trace, { group: String(index) })),
        state: index === group ? 'running' : firstStep >= position ? 'queued' : resident,
        picked: inspector.pickedItem?.group === index,
      };
    }),
  );

  function pick(at: number): void {
    inspector.pickedItem = boxes[at].picked ? undefined : { group: shown[at].index, item: 0 };
  }
</script>

<div>
  <span>{t('groups', withTerms(inspector.trace))}</span>
  <Cells
    {boxes}
    label={t('groups', withTerms(inspector.trace))}
    shape="item"
    chunk={boxes.length}
    unlabelled={boxes.length > 32}
    onpick={pick}
  />
</div>

<style>
  div {
    --box-size: 1.6rem;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  span {
    flex: none;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>
