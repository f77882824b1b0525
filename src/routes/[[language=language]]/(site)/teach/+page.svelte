<script lang="ts">
  import { pageAddress } from '$lib/text/languages';
  import Sheet from '$lib/views/site/Sheet.svelte';
  import EmbedBuilder from '$lib/views/teach/EmbedBuilder.svelte';
  import LessonTable from '$lib/views/teach/LessonTable.svelte';
  import { t } from '$lib/views/teach/messages';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

<Sheet title={t('title')} lead={t('lead')}>
  <div class="row">
    <a class="button primary" href="#embed">{t('embed')}</a>
    <a class="button" href={pageAddress('teach/homework/')}>{t('openHomework')}</a>
  </div>
  <section class="stack">
    <h2>{t('lessons')}</h2>
    <LessonTable lessons={data.lessons} />
  </section>
  <EmbedBuilder lessons={data.lessons} />
</Sheet>
