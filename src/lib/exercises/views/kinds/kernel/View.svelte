<script lang="ts" module>
  export const wide = true;
</script>

<script lang="ts">
  import type { KernelTask, KernelVerdict } from '../../../kernel';
  import type { AnswerProps } from '../index';
  import { recogniseLanguage } from '$lib/compiler';
  import { CodePane } from '$lib/kit';
  import { CheckedKernel, Editor, ProblemNotice } from '$lib/kit/editor';
  import { errorText } from '$lib/text/error-text';
  import type { Snippet } from 'svelte';
  import type Failure from './Failure.svelte';
  import { t } from './messages';

  interface Props extends AnswerProps<KernelTask, KernelVerdict> {
    /** What is asked for. It comes before the editor, or beside it where there is room. */
    wanted?: Snippet;
    /** Shown where a counterexample would be. */
    outcome?: Snippet;
  }

  let { task, answer, verdict, onanswer, oncheck, readonly, children, wanted, outcome }: Props =
    $props();

  const checked = new CheckedKernel(
    () => answer,
    (source) => task.compile(source),
  );
  const { problem } = $derived(checked);
  const failure = $derived(verdict?.counterexample);
  const marks = $derived(problem ? [{ ...problem, message: problem.reason }] : failure?.findings);
  let view = $state<Failure>();

  /** The solution's lines that the starter does not have. */
  const added = $derived.by(() => {
    const given = task.starter.split('\n').map((line) => line.trim());
    const lines = answer.split('\n').flatMap((line, index) => {
      const at = given.indexOf(line.trim());
      if (at >= 0) given.splice(at, 1);
      return at < 0 && line.trim() ? [[index + 1, 'result']] : [];
    });
    return Object.fromEntries(lines);
  });
</script>

{#if readonly}
  <CodePane
    source={answer.trimEnd()}
    language={recogniseLanguage(answer) ?? task.language}
    label={t('solution')}
    lit={added}
  />
{:else}
  <div class="frame">
    <div class={['sides', { split: failure || wanted, failed: failure }]}>
      {#if wanted}<div class="aside wanted">{@render wanted()}</div>{/if}
      <div class="code">
        <Editor
          source={answer}
          language={task.language}
          label={t('editor')}
          lit={view?.lit()}
          {marks}
          onchange={onanswer}
          onsubmit={oncheck}
          onhover={(line) => view?.hover(line)}
        />
        {#if !verdict}<ProblemNotice {problem} />{/if}
        {@render children?.()}
        {#if task.cases}
          <!-- Only a lecturer's own exercise lists its cases. -->
          {#await import('./Terms.svelte') then { default: Terms }}
            <Terms cases={task.cases} language={task.language} />
          {/await}
        {/if}
      </div>
      {#if failure}
        <div class="outcome">
          {#await import('./Failure.svelte') then { default: Shown }}
            {#key failure}<Shown bind:this={view} {failure} />{/key}
          {:catch cause}
            <p class="notice" data-meaning="fault" role="alert">{errorText(cause)}</p>
          {/await}
        </div>
      {:else if outcome}
        <div class="aside outcome">{@render outcome()}</div>
      {/if}
    </div>
  </div>
{/if}

<style>
  .frame {
    --editor-height: 56rem;
    container-type: inline-size;
  }
  .sides,
  .aside,
  .code {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2) var(--space-4);
  }
  .aside {
    gap: var(--space-3);
    font: var(--text-sm) / 1.5 var(--font-sans);
  }
  @container (width >= 48rem) {
    .split {
      grid-template: 'code outcome' auto 'code wanted' 1fr / minmax(0, 1.5fr) minmax(0, 1fr);
      row-gap: 0;
    }
    .failed {
      grid-template-columns: minmax(0, 1.15fr) minmax(0, 1fr);
    }
    .split > .code {
      grid-area: code;
    }
    .wanted {
      grid-area: wanted;
    }
    .outcome {
      grid-area: outcome;
    }
    .wanted ~ .outcome {
      margin-bottom: var(--space-4);
    }
  }
</style>
