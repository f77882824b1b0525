<!-- Where the picked cell's value came from. -->
<script lang="ts">
  import { cellName } from '$lib/simulator';
  import IconButton from '../controls/IconButton.svelte';
  import Inline from '../controls/Inline.svelte';
  import type { Inspector, Origin } from './inspector.svelte';
  import { t } from './messages';
  import { withTerms } from './words';
  import { cellsText, exact, itemName } from './notation';

  interface Props {
    inspector: Inspector;
    origin: Origin;
    /** Offers to run to the cell's next write. */
    watchable?: boolean;
  }

  let { inspector, origin, watchable }: Props = $props();
  const { trace } = $derived(inspector);
  const { write, reads, readCount } = $derived(origin);

  const story = $derived.by(() => {
    const cell = cellName(origin.cell.variable, origin.cell.cell);
    if (!write) return t('originNone', withTerms(trace, { cell }));
    const written = t('originWritten', {
      cell,
      value: exact(write.value, write.scalar),
      item: itemName(trace, write.group, write.item),
      line: String(write.at.line),
    });
    const from = { count: readCount, reads: cellsText(reads) };
    return `${written} ${readCount ? t('originReads', from) : t('originNoReads')}`;
  });
</script>

<div class="notice" data-meaning="read">
  <p>
    <Inline text={story} />
    {#if write}
      <button type="button" onclick={() => inspector.show(write.step)}>
        {t('originGo')}
      </button>
    {/if}
    {#if watchable && (origin.cell.variable.writable || inspector.turns.length > 1)}
      <button type="button" onclick={() => inspector.toNextWrite()}>{t('nextWrite')}</button>
    {/if}
  </p>
  <IconButton icon="cross" label={t('unpick')} onclick={() => (inspector.pickedCell = undefined)} />
</div>

<style>
  p {
    margin: 0;
  }
  .notice {
    display: flex;
    align-items: start;
    justify-content: space-between;
  }
  button {
    min-height: 1.75rem;
    padding-block: 0;
  }
</style>
