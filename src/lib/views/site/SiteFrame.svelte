<!-- The header and footer round every page but an embed. -->
<script lang="ts">
  import { asset, resolve } from '$app/paths';
  import type { Snippet } from 'svelte';
  import DeviceBadge from './DeviceBadge.svelte';
  import { t } from './messages';
  import OfflineNote from './OfflineNote.svelte';
  import ReadingOptions from './ReadingOptions.svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="site">
  <a class="skip button" href="#content">{t('skip')}</a>
  <header>
    <a class="name" href={resolve('/')}><img src={asset('/favicon.svg')} alt="" />{t('name')}</a>
    <nav aria-label={t('navigation')}>
      <a href={resolve('/#lessons')}>{t('lessons')}</a>
      <a href={resolve('/playground/')}>{t('playground')}</a>
      <a href={resolve('/teach/')}>{t('teach')}</a>
      <a href={resolve('/benchmark/')}>{t('benchmark')}</a>
    </nav>
    <div class="tools"><DeviceBadge /><ReadingOptions /></div>
  </header>
  <main id="content">{@render children()}</main>
  <footer>
    <p>{t('privacy')} <a href={resolve('/progress/')}>{t('progress')}</a></p>
    <p>{t('licence')} <a href={resolve('/credits/')}>{t('credits')}</a></p>
    <OfflineNote />
  </footer>
</div>

<style>
  .site {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    max-width: calc(var(--width-page) + 2 * var(--gutter));
    min-height: 100vh;
    margin-inline: auto;
    padding-inline: var(--gutter);
  }
  .skip {
    position: absolute;
    top: var(--space-2);
    z-index: 1;
  }
  .skip:not(:focus) {
    translate: 0 -5rem;
  }
  header,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: var(--space-6);
  }
  header {
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--rule);
  }
  header a {
    color: var(--ink);
    text-decoration: none;
  }
  .name {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font: 600 1.2rem var(--font-serif);
    letter-spacing: -0.01em;
  }
  img {
    width: 1.125rem;
    height: 1.125rem;
  }
  nav {
    display: flex;
    flex: 1;
    gap: var(--space-5);
    font-size: var(--text-sm);
  }
  nav a {
    padding-block: var(--space-1);
    color: var(--ink-soft);
  }
  nav a:hover {
    color: var(--ink);
    text-decoration: underline;
  }
  .tools {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  footer {
    margin-top: 4rem;
    padding-block: var(--space-5);
    border-top: 1px solid var(--rule);
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  footer p {
    margin: 0;
  }
  @media (width < 40rem) {
    header {
      column-gap: 0;
    }
    nav {
      order: 1;
      flex-basis: 100%;
    }
  }
  @media print {
    .site {
      display: block;
      padding: 0;
    }
    .skip,
    header,
    footer {
      display: none;
    }
  }
</style>
