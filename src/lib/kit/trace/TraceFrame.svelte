<!-- A lesson figure that plays a simulation: its own drawing beside an excerpt of the kernel. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import CodePane from '../code/CodePane.svelte';
  import Aside from '../figure/Aside.svelte';
  import type { FigureOptions } from '../figure/figure-options.svelte';
  import FigureFrame from '../figure/FigureFrame.svelte';
  import type { Inspector } from './inspector.svelte';
  import StageStrip from './StageStrip.svelte';

  interface Props {
    title: string;
    inspector: Inspector;
    options?: FigureOptions;
    /** The first and last line of the kernel to show; false shows no code. */
    lines?: readonly [number, number] | false;
    /** As for `CodePane`. */
    omitted?: readonly [number, number];
    /** Replaces the caption made from the trace. */
    caption?: string;
    /** Shows a work-item's private memory without waiting for the reader to pick one. */
    showPrivate?: boolean;
    /** Shows each line's costs beside it. */
    profile?: boolean;
    /** Offers the switch of language. The figure then simulates in `figureLanguage()`. */
    anyLanguage?: boolean;
    /** By default it lists any findings. It can leave them out, or also say when there are none. */
    findings?: false | 'verdict';
    /** As for `FigureFrame`. */
    carried?: () => string;
    /** A `Diagram` of `MemoryGrids`, say. `TraceFigure` draws the whole device here. */
    drawing?: Snippet;
    /** False leaves out the strip of launches. */
    stages?: boolean;
    /** Goes under the code: a running count, say. */
    children?: Snippet;
    /** Goes above the drawing and the code. */
    legend?: Snippet;
    /** Goes under the code, after what is said of the picked work-item. */
    detail?: Snippet;
    /** Joins the transport bar. */
    buttons?: Snippet;
  }

  let {
    title,
    inspector,
    options,
    findings: listing,
    carried,
    lines,
    omitted,
    caption,
    showPrivate,
    profile,
    anyLanguage,
    drawing,
    stages = true,
    children,
    legend,
    detail,
    buttons,
  }: Props = $props();
  const { findings, refusal } = $derived(inspector.simulation);
  const { language } = $derived(inspector.trace.rules);
</script>

<FigureFrame
  {title}
  language={anyLanguage ? language : undefined}
  caption={caption ?? inspector.caption}
  {options}
  {carried}
  {buttons}
  player={inspector.player}
>
  {#if legend}<div class="key">{@render legend()}</div>{/if}
  <div class={['panes', { 'with-code': lines !== false && drawing }]}>
    <div class="column drawing">
      {#if stages}<StageStrip {inspector} />{/if}
      {@render drawing?.()}
    </div>
    <div class="column beside">
      {#if lines !== false}
        <CodePane
          source={inspector.trace.source}
          {language}
          {lines}
          {omitted}
          lit={inspector.lit}
          notes={profile ? inspector.notes : []}
          maxHeight="22rem"
          onhover={(line) => (inspector.hoveredLine = line)}
        />
      {/if}
      <Aside>
        <div class="column notes">
          {@render children?.()}
          <!-- Most figures show none of these three until the reader asks, so each loads on use. -->
          {#if profile}
            {#await import('./CostDetail.svelte') then { default: CostDetail }}<CostDetail
                {inspector}
              />{/await}{/if}
          {#if showPrivate || inspector.pickedItem}
            {#await import('./PrivateMemory.svelte') then { default: PrivateMemory }}
              <PrivateMemory {inspector} />
            {/await}
          {/if}
          {@render detail?.()}
          {#if listing ?? (findings.length > 0 || refusal)}
            {#await import('./FindingList.svelte') then { default: FindingList }}
              <FindingList {inspector} reassure={listing === 'verdict'} />
            {/await}
          {/if}
        </div>
      </Aside>
    </div>
  </div>
</FigureFrame>

<style>
  .panes:not(.with-code) {
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .key {
    margin-bottom: var(--space-2);
  }
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2);
  }
  /* The code alone decides how wide its column is. */
  .notes {
    contain: inline-size;
  }
  @container (width >= 40rem) {
    .beside {
      min-width: 18rem;
    }
  }
  /* On a phone the drawing goes last, so that it stays in view above the transport bar. */
  @container (width < 40rem) {
    .with-code > .drawing {
      order: 1;
    }
  }
</style>
