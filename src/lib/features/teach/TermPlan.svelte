<!-- Fourteen weeks, each with its reading, its slides and an assignment that is ready to give out. -->
<script lang="ts">
  import { CopyButton } from '$lib/kit';
  import { pageAddress } from '$lib/text/languages';
  import { t } from './messages';
  import { SiteRoot } from './site-root.svelte';
  import type { Week } from './types';

  let { weeks }: { weeks: Week[] } = $props();

  // A link for students must be a whole address, which is known only once the page is live.
  const root = new SiteRoot();
</script>

<section class="stack" id="term">
  <h2>{t('term')}</h2>
  <p>{t('termHelp')}</p>
  <p class="notice">{t('notCovered')}</p>
  <ol>
    {#each weeks as { number, title, reading, slides, exercises, assignment } (number)}
      {const link = $derived(`${root.href}homework/${assignment}`)}
      <li>
        <h3 id="week-{number}"><small>{t('week', { number })}</small> {title}</h3>
        <dl>
          <dt>{t('reading')}</dt>
          <dd class="links">
            {#each reading as { address, title } (address)}
              <a href={pageAddress(address)}>{title}</a>
            {/each}
          </dd>
          {#if slides}
            <dt>{t('slides')}</dt>
            <dd class="links">
              <a href={pageAddress(`slides/${slides.slug}/`)}>{slides.title}</a>
              {#if slides.isSecondWeek}
                <span>{t('secondWeek')}</span>
              {:else}
                <a href={pageAddress(`teach/${slides.slug}/`)} aria-describedby="week-{number}">
                  {t('notes')}
                </a>
              {/if}
            </dd>
          {/if}
          <dt>{t('homework')}</dt>
          <dd>
            <div class="links">
              {#each exercises as { address, title } (address)}
                <a href={pageAddress(address)}>{title}</a>
              {/each}
            </div>
            <div class="links actions">
              {#if root.href}
                <a href={link} rel="external" aria-describedby="week-{number}">
                  {t('openAssignment')}
                </a>
                <a
                  href="{root.href}teach/homework/{assignment}"
                  rel="external"
                  aria-describedby="week-{number}"
                >
                  {t('changeAssignment')}
                </a>
                <CopyButton
                  icon="link"
                  label={t('copyWeek', { number })}
                  text={() => link}
                  warning={root.local ? t('localAddress') : undefined}
                />
              {/if}
            </div>
          </dd>
        </dl>
      </li>
    {/each}
  </ol>
</section>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    gap: var(--space-2) var(--space-5);
    padding-block: var(--space-3) var(--space-1);
    border-top: 1px solid var(--rule);
  }
  h3 {
    margin: 0;
    font-size: 1.125rem;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font: 600 var(--text-xs) / 2 var(--font-sans);
    letter-spacing: 0;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-1) var(--space-3);
    margin: 0;
    font-size: var(--text-sm);
    line-height: 1.5rem;
  }
  dt {
    font-size: var(--text-xs);
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
  dt,
  span {
    color: var(--ink-soft);
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: var(--space-4);
  }
  .actions {
    font-weight: 600;
    min-height: 2.125rem;
  }
  @media (width >= 44rem) {
    li {
      grid-template-columns: 13rem minmax(0, 1fr);
    }
  }
</style>
