<!-- Invites the reader to pick a cell, and then tells where its value came from. -->
<script lang="ts">
  import type { Inspector } from './inspector.svelte';
  import { t } from './messages';
  import { withTerms } from './words';

  /** With `watchable`, it offers to run to the cell's next write. */
  let { inspector, watchable }: { inspector: Inspector; watchable?: boolean } = $props();
  const { trace, origin } = $derived(inspector);
</script>

<div aria-live="polite">
  {#if origin}
    {#await import('./OriginStory.svelte') then { default: OriginStory }}
      <OriginStory {inspector} {origin} {watchable} />
    {/await}
  {:else}
    <p class="hint" data-hint>{t('pickHint', withTerms(trace))}</p>
  {/if}
</div>

<style>
  .hint {
    margin: 0;
    color: var(--ink-soft);
    font: var(--text-xs) / 1.5 var(--font-sans);
  }
</style>
