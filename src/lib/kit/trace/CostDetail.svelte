<!-- Explains the cost that the reader has picked beside a line, with the warp that paid most. -->
<script lang="ts">
  import { SECTOR_BYTES } from '$lib/simulator';
  import IconButton from '../controls/IconButton.svelte';
  import Inline from '../controls/Inline.svelte';
  import Provenance from '../controls/Provenance.svelte';
  import type { Inspector } from './inspector.svelte';
  import { costText, type LineCost } from './line-costs';
  import { t } from './messages';
  import { withTerms } from './words';
  import { quoted, subjectOf } from './notation';
  import { cellsAsked, SECTOR_CELLS } from './warp-layout';
  import WarpPicture from './WarpPicture.svelte';

  interface Props {
    inspector: Inspector;
    /** Scrolls the page to it when it opens, for a layout that may put it far from the code. */
    reveal?: boolean;
  }

  let { inspector, reveal = false }: Props = $props();
  const { trace, cost: picked } = $derived(inspector);
  const place = $derived(picked && `${picked.line} ${picked.measure}`);

  function scrollTo(section: HTMLElement): void {
    if (reveal && place) section.scrollIntoView({ block: 'nearest' });
  }

  function story({ measure, sample }: LineCost): string {
    const { items, values, cost, group, at } = sample;
    const subject = subjectOf(trace, group, items);
    const who = t('warpAt', { subject, code: quoted(trace, at) });
    if (measure === 'divergence') {
      const yes = values.filter(Boolean).length;
      return `${who} ${t('divergenceStory', { yes, no: values.length - yes })}`;
    }
    const cells = cellsAsked(sample, trace.schedule.warpWidth).length;
    if (measure === 'sectors') {
      const least = Math.ceil(cells / SECTOR_CELLS);
      const touched = t('sectorsStory', { count: cost, bytes: SECTOR_BYTES });
      return `${who} ${touched} ${t(cost > least ? 'sectorsWasted' : 'sectorsLeast', { count: least })}`;
    }
    if (measure === 'conflicts')
      return `${who} ${t(cost > 0 ? 'conflictsStory' : 'conflictsNone', { count: cost })}`;
    return `${who} ${t(cost > 0 ? 'collisionsStory' : 'collisionsNone', { count: cost })}`;
  }
</script>

<div aria-live="polite">
  {#if picked}
    <section aria-label={t('costDetail')} {@attach scrollTo}>
      <header>
        <b>{t('costOfLine', { line: String(picked.line), cost: costText(picked) })}</b>
        <Provenance kind="modelled" />
        <IconButton icon="cross" label={t('closeCost')} onclick={() => inspector.pickCost()} />
      </header>
      <p><Inline text={story(picked)} /></p>
      <WarpPicture sample={picked.sample} {trace} />
      <p class="key">{t(picked.sample.access ? 'laneKeyShared' : 'laneKey', withTerms(trace))}</p>
    </section>
  {/if}
</div>

<style>
  div:not(:has(section)) {
    position: absolute;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: 0 var(--space-3) var(--space-2);
    scroll-margin-block: 4rem var(--space-2);
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    font: var(--text-sm) / 1.5 var(--font-sans);
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin: var(--space-1) calc(-1 * var(--space-2)) calc(-1 * var(--space-2)) 0;
  }
  header > :global(button) {
    margin-inline-start: auto;
  }
  b {
    font-weight: 600;
  }
  p {
    margin: 0;
  }
  .key {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
</style>
