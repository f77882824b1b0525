<!-- Read-only code, with lines lit by what they are doing. Lines count from 1. -->
<script lang="ts">
  import { onLeaving } from '../controls/hover';
  import type { Meaning } from '../styles/meaning';
  import IconButton from '../controls/IconButton.svelte';
  import { t } from '../messages';
  import { highlight, type Language } from './highlight';
  import type { LineNote } from './line-note';
  import LineNoteButton from './LineNoteButton.svelte';

  interface Props {
    source: string;
    language?: Language;
    /** The first and last line to show. Numbers stay those of the whole source. */
    lines?: readonly [number, number];
    /** The first and last of some lines to leave out. An ellipsis stands for them. */
    omitted?: readonly [number, number];
    lit?: Record<number, Meaning | undefined>;
    notes?: readonly LineNote[];
    numbered?: boolean;
    /** Wraps long lines instead of scrolling sideways. */
    wrap?: boolean;
    /** A CSS length. A longer listing scrolls, following a faulty line or else the first lit one. */
    maxHeight?: string;
    label?: string;
    onhover?: (line: number | undefined) => void;
  }

  let {
    source,
    language = 'wgsl',
    lines,
    omitted,
    lit: given,
    notes = [],
    numbered = true,
    wrap = true,
    maxHeight,
    label,
    onhover,
  }: Props = $props();

  const lit = $derived(given ?? {});
  const all = $derived(highlight(source, language));
  const first = $derived(lines?.[0] ?? 1);
  const shown = $derived(all.slice(first - 1, lines?.[1]));
  const indents = $derived(shown.map((tokens) => tokens[0]?.text.search(/\S|$/) ?? Infinity));
  const margin = $derived(Math.min(...indents));
  const followed = $derived.by(() => {
    const lines = Object.keys(lit).map(Number);
    return lines.find((line) => lit[line] === 'fault') ?? lines.find((line) => lit[line]);
  });

  let height = $state(0);
  let unfolded = $state(false);

  // Scrolls the pane alone: scrollIntoView would move the page, and the host of an embed.
  function follow(pane: HTMLElement): void {
    const line = pane.querySelector<HTMLElement>(`[data-line="${followed}"]`);
    if (!line || !height) return;
    const top = line.offsetTop - pane.scrollTop;
    // A folded listing keeps the current line in its middle.
    const isFolded = height < 6 * line.offsetHeight;
    if (isFolded || top < 0 || top + line.offsetHeight > height)
      pane.scrollTop = line.offsetTop - (height - line.offsetHeight) / 2;
  }
</script>

<div class="listing">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a pane that scrolls needs the keyboard) -->
  <div
    class={['pane', { wrap, folded: given && !unfolded }]}
    role="group"
    aria-label={label ?? t('code')}
    tabindex={wrap && !maxHeight && !given ? undefined : 0}
    style:--most={maxHeight}
    bind:clientHeight={height}
    onpointerleave={onLeaving(() => onhover?.(undefined))}
    {@attach follow}
  >
    {#each shown as tokens, index (index)}
      {const line = $derived(first + index)}
      {#if line === omitted?.[0]}
        <div class="line">
          {#if numbered}<span class="gutter" aria-hidden="true"></span>{/if}
          <code><span class="comment">{' '.repeat(indents[index] - margin)}…</span></code>
        </div>
      {:else if !omitted || line < omitted[0] || line > omitted[1]}
        <div
          class="line"
          role="presentation"
          data-line={line}
          data-meaning={lit[line]}
          onpointerenter={() => onhover?.(line)}
        >
          {#if numbered}<span class="gutter" aria-hidden="true">{line}</span>{/if}
          <code style:--hang="{tokens.length ? indents[index] - margin + 4 : 0}ch">
            {#each tokens as { text, kind }, at (at)}<span class={kind}>
                {at ? text : text.slice(margin)}
              </span>{/each}{#each notes.filter((note) => note.line === line) as note, at (at)}<LineNoteButton
                {note}
              />{/each}
          </code>
        </div>
      {/if}
    {/each}
  </div>
  {#if given && shown.length > 4}
    <div class="unfold">
      <IconButton
        icon="expand"
        label={t('wholeCode')}
        aria-pressed={unfolded}
        onclick={() => (unfolded = !unfolded)}
      />
    </div>
  {/if}
</div>

<style>
  .listing {
    min-width: 0;
  }
  /* Where a figure sets --folded-lines, a listing that follows a run shows only that many. */
  .pane.folded {
    --folded: calc(var(--folded-lines) * 1lh + 0.6rem);
    max-height: var(--folded, var(--most));
  }
  .unfold {
    display: none;
  }
  @media screen and (width < 36rem) {
    /* The button has a column of its own, so that it never covers the end of a line. */
    :global(figure) .listing:has(.unfold) {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
    }
    :global(figure) .unfold {
      display: block;
    }
  }
  .pane {
    position: relative;
    display: grid;
    grid-template-columns: minmax(max-content, 1fr);
    grid-auto-rows: max-content;
    align-content: start;
    padding-block: var(--space-2);
    max-height: var(--most);
    overflow: auto;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--paper);
    font: max(var(--least-text), clamp(0.72rem, 2.6vw, 0.8125rem)) / var(--code-spacing, 1.7)
      var(--font-mono);
  }
  .line {
    display: flex;
    min-height: 1lh;
    padding-inline: var(--space-2);
    border-inline-start: 3px solid transparent;
  }
  .line[data-meaning] {
    border-color: var(--meaning);
    background: var(--meaning-soft);
  }
  .gutter {
    flex: none;
    min-width: 2ch;
    margin-inline-end: 1.5ch;
    color: var(--code-comment);
    text-align: end;
    user-select: none;
  }
  code {
    white-space: pre;
  }
  .wrap {
    grid-template-columns: minmax(0, 1fr);
  }
  .wrap code {
    padding-inline-start: var(--hang);
    text-indent: calc(-1 * var(--hang));
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .keyword {
    color: var(--code-keyword);
    font-weight: 700;
  }
  .type,
  .attribute {
    color: var(--code-type);
  }
  .number,
  .string {
    color: var(--code-number);
  }
  .comment {
    color: var(--code-comment);
  }
</style>
