<script lang="ts">
  import { resolve } from '$app/paths';
  import { t } from './messages';
  import PageHead from './PageHead.svelte';

  const credits = [
    t('creditMethods'),
    t('creditEarth'),
    t('creditIris'),
    t('creditFonts'),
    t('creditColours'),
    t('creditLibraries'),
  ];
</script>

<PageHead title={t('credits')} description={t('creditsLead')} />

<div>
  <h1>{t('credits')}</h1>
  <p>{t('creditsLead')} {t('licence')}</p>
  <ul>
    {#each credits as credit (credit)}<li>{credit}</li>{/each}
  </ul>
  <p><a href="{resolve('/')}licences.txt" rel="external">{t('licenceTexts')}</a></p>
</div>

<style>
  div {
    max-width: var(--width-prose);
    margin: var(--space-6) auto 0;
    font: var(--text-prose) / 1.55 var(--font-serif);
  }
  li {
    margin-block: var(--space-2);
  }
</style>
