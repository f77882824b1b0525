<script lang="ts">
  import { pageAddress } from '$lib/text/languages';
  import { t as lessonText } from '$lib/views/lesson/messages';
  import { t } from '$lib/views/site/messages';
  import Sheet from '$lib/views/site/Sheet.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<Sheet title={t('glossary')} lead={t('glossaryLead')}>
  <dl>
    {#each data.terms as { id, term, definition, opencl, cuda, lesson } (id)}
      <div {id}>
        <dt>{term}</dt>
        <dd>
          {definition}
          <small>
            {#if opencl}<span><b>{lessonText('inOpencl')}</b> {opencl}</span>{/if}
            {#if cuda}<span><b>{lessonText('inCuda')}</b> {cuda}</span>{/if}
            {#if lesson}<a href={pageAddress(`lessons/${lesson.slug}/`)}>{lesson.title}</a>{/if}
          </small>
        </dd>
      </div>
    {/each}
  </dl>
</Sheet>

<style>
  dl,
  dd {
    margin: 0;
  }
  dl > div {
    display: grid;
    grid-template-columns: 12rem minmax(0, 1fr);
    gap: 0 var(--space-5);
    padding-block: var(--space-3);
    border-top: 1px solid var(--rule);
  }
  dt {
    font-weight: 600;
  }
  div:target dt {
    color: var(--result-text);
  }
  small {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    color: var(--ink-soft);
  }
  @media (width < 40rem) {
    dl > div {
      display: block;
    }
  }
</style>
