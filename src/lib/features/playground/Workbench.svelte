<!-- The playground: a kernel and its set-up on one side, what it did on the other. -->
<script lang="ts">
  import { goto, replaceState } from '$app/navigation';
  import { withSource } from '$lib/job';
  import { languageOf, sourceOf, type Draft, type Version } from './draft';
  import { writeDraftLink } from './draft-link';
  import { describeGuesses } from './guesses';
  import { outlinesOf } from './outline';
  import { inspect } from './inspect';
  import { pastedDraft } from './pasting';
  import type { Start } from './starts';
  import { pageAddress } from '$lib/text/languages';
  import { termsIn } from '$lib/text/kernel-language';
  import { errorText } from '$lib/text/error-text';
  import { onDestroy, onMount, untrack } from 'svelte';
  import { CheckedKernel, Editor, ProblemNotice } from '$lib/kit/editor';
  import { Inline, OtherVersions, preferences } from '$lib/kit';
  import type { Debugger } from '$lib/kit/trace';
  import { Workspace } from './workspace.svelte';
  import ComparePane from './compare/ComparePane.svelte';
  import DeviceResult from './compare/DeviceResult.svelte';
  import ExpectedResult from './compare/ExpectedResult.svelte';
  import { copyOf, Pin } from './compare/pin.svelte';
  import type FpgaPane from './fpga/FpgaPane.svelte';
  import { isCircuitOnly, withEveryKernel } from './fpga/launches';
  import LazyFpgaPane from './fpga/LazyPane.svelte';
  import Results from './Results.svelte';
  import { t } from './messages';
  import { Runs } from './runs.svelte';
  import Setup from './setup/Setup.svelte';
  import Toolbar from './Toolbar.svelte';

  let { starts }: { starts: ReadonlyMap<string, Start> } = $props();

  const workspace = untrack(() => new Workspace(starts, location.hash, preferences.language));
  const pin = new Pin();
  const runs = new Runs(() => pin.version);
  const { draft } = $derived(workspace);
  const { simulated, onDevice, circuitOnly } = $derived(runs);
  const source = $derived(sourceOf(draft));
  const language = $derived(languageOf(draft));
  const checked = new CheckedKernel(() => draft, inspect);
  // A file's kernels are listed even while the chosen one does not compile.
  const outlines = new CheckedKernel(() => draft, outlinesOf);
  let view = $state<Debugger>();
  let pane = $state<'trace' | 'compare' | 'fpga'>(
    new URLSearchParams(location.search).get('pane') === 'fpga' ? 'fpga' : 'trace',
  );
  let fpgaPane = $state<FpgaPane>();
  let breakpoints = $state.raw<number[]>([]);
  $effect(() => void (view && (view.inspector.breakpoints = breakpoints)));

  const shown = $derived(simulated ?? circuitOnly);
  const sameSource = $derived(shown !== undefined && sourceOf(shown.draft) === source);
  const guesses = $derived(simulated && describeGuesses(simulated.draft, simulated.info));
  const marks = $derived.by(() => {
    const { problem } = checked;
    if (problem) return [{ ...problem, message: problem.reason }];
    return (sameSource && view?.inspector.simulation.findings) || [];
  });

  /** Without `what`, it only compiles. */
  async function start(what?: 'simulate' | 'run'): Promise<void> {
    try {
      const [info] = await Promise.all([checked.check(), outlines.check()]);
      if (!info || !what) return;
      const together = withEveryKernel(draft, info);
      if (together) return (edit(together), await start(what));
      await runs[isCircuitOnly(info) ? 'prepareCircuit' : what](draft, info);
    } catch (cause) {
      runs.error = errorText(cause);
    }
  }

  /** A kernel from a link is checked and shown, but waits to be asked before it runs. */
  function arrive(): void {
    runs.clear();
    breakpoints = [];
    if ((workspace.own?.origin ?? workspace.selected).startsWith('FPGA/')) pane = 'fpga';
    checked.info = outlines.info = undefined;
    void start(workspace.fromLink ? undefined : 'simulate');
  }

  /** Once the page no longer shows the link's kernel, a reload must not bring it back. */
  function leaveLink(): void {
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- the same page
    if (location.hash) replaceState(location.pathname + location.search, {});
  }

  function edit(next: Draft): void {
    workspace.edit(next);
    if (!workspace.unsaved) leaveLink();
  }

  function editText(text: string): void {
    const pasted = pastedDraft(draft, text);
    if (!pasted) return edit({ ...draft, job: withSource(draft.job, text) });
    adopt(pasted);
    // Without a run there are no tabs, and the reader would lose the pane that they were using.
    if (pane === 'fpga') void start('simulate');
  }

  function adopt({ job, releasedDefaults }: Version): void {
    workspace.adopt({ job, releasedDefaults });
    leaveLink();
    runs.clear();
    checked.info = outlines.info = undefined;
  }

  function makeExercise(): void {
    const { job, releasedDefaults } = draft;
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- `pageAddress` resolves it
    void goto(pageAddress('teach/exercise/') + writeDraftLink({ job, releasedDefaults }));
  }

  function hover(line: number | undefined): void {
    if (fpgaPane) fpgaPane.hover(line);
    else if (view) view.inspector.hoveredLine = line;
  }

  onMount(arrive);
  onDestroy(() => runs.stop());
</script>

<svelte:window
  onhashchange={() => workspace.openLink(location.hash) && arrive()}
  onstorage={() => workspace.refresh()}
/>

<Toolbar
  {workspace}
  busy={runs.busy}
  onopened={() => (leaveLink(), arrive())}
  onstart={start}
  onstop={() => runs.stop()}
/>

<div class="bench">
  <div class="column code">
    {#key workspace.opened}
      <Editor
        {source}
        {language}
        label={t('editor')}
        lit={sameSource ? (fpgaPane?.lit() ?? view?.inspector.lit) : {}}
        {marks}
        notes={sameSource && !fpgaPane ? view?.inspector.notes : []}
        onchange={editText}
        onsubmit={() => start('simulate')}
        onbreakpoints={(lines) => (breakpoints = lines)}
        onhover={(line) => hover(sameSource ? line : undefined)}
      />
    {/key}
    <ProblemNotice problem={checked.problem} />
    <p class="hint">{t('breakpointHelp')}</p>
  </div>

  <div class="column results">
    <div class="column" role="status">
      {#if workspace.linkError}<p class="notice" data-meaning="fault">{workspace.linkError}</p>{/if}
      {#if workspace.unsaved}<p class="notice">{t('notSaved')}</p>{/if}
      {#if workspace.versions}<OtherVersions
          versions={workspace.versions}
          shown={draft}
          onswitch={(other) => edit(other.draft)}
        />{/if}
      {#if runs.error}<p class="notice" data-meaning="fault"><Inline text={runs.error} /></p>{/if}
      {#if onDevice && onDevice.draft === draft}<DeviceResult run={onDevice} />{/if}
      {#if shown && shown.draft !== draft}
        <p class="notice">{t('stale')}</p>
      {:else if circuitOnly}
        <p class="notice"><Inline text={t('circuitOnly')} /></p>
      {:else if !simulated && !runs.busy}
        <p class="notice">{termsIn(language, t(workspace.fromLink ? 'fromLinkNotice' : 'idle'))}</p>
      {:else if simulated}
        {#if runs.judgement}<ExpectedResult {simulated} judgement={runs.judgement} />{/if}
        {#if guesses}<p class="notice"><Inline text={guesses} /></p>{/if}
      {/if}
    </div>
    {#if simulated}
      <Results {draft} name={workspace.name} {runs} {simulated} bind:view bind:pane>
        {#snippet compare()}
          <ComparePane
            {draft}
            {runs}
            {simulated}
            pinned={pin.version}
            onpin={() => (pin.set(copyOf(draft, workspace.name)), start('simulate'))}
            onunpin={() => pin.set()}
            onopen={() => pin.version && (adopt(pin.version), start('simulate'))}
          />
        {/snippet}
        {#snippet fpga()}<LazyFpgaPane ready={simulated} bind:pane={fpgaPane} />{/snippet}
      </Results>
    {:else if circuitOnly}
      <LazyFpgaPane ready={circuitOnly} bind:pane={fpgaPane} />
    {/if}
  </div>

  <div class="column setup">
    {#key workspace.opened}
      <Setup
        {workspace}
        outlines={outlines.info}
        info={checked.info}
        pinned={pin.version}
        onedit={(next) => (edit(next), start())}
      />
    {/key}
    <p class="teach">
      <button type="button" onclick={makeExercise}>{t('makeExercise')}</button>
      {t('makeExerciseHelp')}
    </p>
  </div>
</div>

<style>
  .bench {
    --editor-height: 24rem;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3) var(--space-5);
    margin-bottom: var(--space-6);
  }
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2);
  }
  /* A step then repaints neither the editor's column nor the form, unless it changes them. */
  .code,
  .setup {
    isolation: isolate;
  }
  .results {
    padding: var(--space-1) clamp(0.5rem, 2vw, 1rem) var(--space-3);
    border: 1px solid var(--rule);
    border-radius: var(--radius-large);
    background: var(--surface);
  }
  .results > [role='status']:has(:global(p)) {
    padding-top: var(--space-2);
  }
  .hint,
  .teach {
    margin: 0;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  .teach {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-3);
  }
  @media (width >= 60rem) {
    .bench {
      --editor-height: max(24rem, 100vh - 12rem);
      grid-template: auto 1fr / minmax(0, 1fr) minmax(0, 1.08fr);
    }
    .results {
      position: sticky;
      /* The site's header comes back on any scroll up, and would cover the buttons under the pointer. */
      top: 3.5rem;
      grid-area: 1 / 2 / span 2;
      align-self: start;
    }
  }
</style>
