<!-- Where the picked cell's value came from. -->
<script lang="ts">
  import { cellName } from '$lib/simulator';
  import IconButton from '../controls/IconButton.svelte';
  import Inline from '../controls/Inline.svelte';
  import type { Inspector } from './inspector.svelte';
  import { t } from './messages';
  import { withTerms } from './words';
  import { cellsText, exact, itemName } from './notation';

  /** With `watchable`, it offers to run to the cell's next write. */
  let { inspector, watchable }: { inspector: Inspector; watchable?: boolean } = $props();
  const { trace, origin } = $derived(inspector);

  const story = $derived.by(() => {
    if (!origin) return '';
    const { write, reads, readCount } = origin;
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

<div aria-live="polite">
  {#if origin}
    {const { write } = $derived(origin)}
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
      <IconButton
        icon="cross"
        label={t('unpick')}
        onclick={() => (inspector.pickedCell = undefined)}
      />
    </div>
  {:else}
    <p class="hint" data-hint>{t('pickHint', withTerms(trace))}</p>
  {/if}
</div>

<style>
  p {
    margin: 0;
  }
  .hint {
    color: var(--ink-soft);
    font: var(--text-xs) / 1.5 var(--font-sans);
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
