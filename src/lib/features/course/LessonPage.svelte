<!-- A lesson or one of its deeper pages. -->
<script lang="ts">
  import 'katex/dist/katex.min.css';
  import './prose.css';
  import { untrack } from 'svelte';
  import { EmbedButton, LanguageChoice, preferences } from '$lib/kit';
  import { PageHead } from '$lib/features/site';
  import { termsIn } from '$lib/text/kernel-language';
  import { provideLesson } from './context';
  import LessonEnd from './LessonEnd.svelte';
  import type { PageWithProse } from './lessons/with-prose';
  import { t } from './messages';
  import MovedLinks from './MovedLinks.svelte';
  import Outline from './Outline.svelte';
  import PrintButton from './PrintButton.svelte';

  interface Props extends PageWithProse {
    embedded?: boolean;
  }

  let { outline, Prose, parts, awaitedText, embedded = false }: Props = $props();

  const text = untrack(() => awaitedText());
  let hasText = $state(!text);
  text?.then(() => (hasText = true));

  const EMBED_HEIGHT = 720;
  const language = $derived(outline.anyLanguage ? preferences.language : 'wgsl');

  provideLesson({
    get slug() {
      return outline.lesson.slug;
    },
    get parts() {
      return parts;
    },
    get glossary() {
      return outline.glossary;
    },
    get language() {
      return outline.anyLanguage ? preferences.language : undefined;
    },
  });
</script>

<MovedLinks {outline} {embedded} />
<PageHead
  title={outline.title}
  description={outline.description}
  preview={outline.lesson.preview}
/>

{#if !embedded}<Outline {outline} {language} />{/if}
<article class="prose">
  <header id="section-0">
    <p>
      {outline.topic
        ? t('deeperInto', { title: outline.lesson.title })
        : t('lessonNumber', { number: outline.lesson.number })}
    </p>
    {#if !embedded}
      <div class="embed">
        <PrintButton />
        <EmbedButton
          kind="lesson"
          title={outline.title}
          height={EMBED_HEIGHT}
          target={() => ({ lesson: outline.lesson.slug, topic: outline.topic })}
        />
      </div>
    {/if}
    <h1>{termsIn(language, outline.title)}</h1>
    {#if outline.anyLanguage}
      <div class="language">
        <LanguageChoice {language} onchoose={(next) => preferences.chooseLanguage(next)} />
      </div>
    {/if}
  </header>
  {#if hasText}<Prose />{/if}
  <LessonEnd {outline} {embedded} />
</article>

<style>
  .language {
    --text-sm: var(--text-xs);
    margin-block: var(--space-2) var(--space-4);
  }
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding-top: var(--space-5);
  }
  p {
    margin: 0;
    color: var(--ink-soft);
    font: 600 var(--text-xs) / 1.5 var(--font-sans);
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }
  .embed {
    display: flex;
    align-items: center;
    margin-block: calc(-1 * var(--space-2));
    font: var(--text-sm) / 1.5 var(--font-sans);
  }
  @media print {
    .embed {
      display: none;
    }
  }
  h1 {
    grid-column: 1 / -1;
    margin: 0.1em 0 0.4em;
  }
</style>
