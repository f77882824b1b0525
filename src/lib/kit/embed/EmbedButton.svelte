<!-- Copies an iframe tag, and copies it again as the author changes its look. -->
<script lang="ts">
  import type { KernelLanguage } from '$lib/text/kernel-language';
  import type { Snippet } from 'svelte';
  import { pageAddress } from '$lib/text/languages';
  import {
    DEFAULT_LOOK,
    embedAddress,
    embedTag,
    type EmbedKind,
    type EmbedTarget,
  } from '../page/embed-tag';
  import { t as viewText } from '../messages';
  import CopyButton from '../controls/CopyButton.svelte';
  import { t } from './messages';

  interface Props {
    /** A `trace` is a figure of a reader's own kernel, which has only the language that it is in. */
    kind: EmbedKind | 'trace';
    title: string;
    /** Of the iframe, in pixels. */
    height: number;
    target: () => EmbedTarget;
    warning?: string;
    /** The language on show, which the tag names unless the author picks another. */
    language?: KernelLanguage;
    /** Further choices, which change `target`. */
    children?: Snippet;
  }

  let { kind, title, height, target, warning, language, children }: Props = $props();
  let look = $state.raw(DEFAULT_LOOK);

  function tag(): string {
    const root = new URL(pageAddress(), location.href).href;
    return embedTag(
      embedAddress(root, target(), { ...look, language: look.language ?? language }),
      title,
      height,
    );
  }
</script>

<CopyButton
  icon="embed"
  label={kind === 'lesson'
    ? t('copyLesson')
    : kind === 'trace'
      ? t('copyTrace')
      : viewText('copyEmbed')}
  text={tag}
  {warning}
>
  {@render children?.()}
  <!-- Few readers embed anything, and the tag is copied without waiting for these. -->
  {#await import('./EmbedChoices.svelte') then { default: EmbedChoices }}
    <EmbedChoices
      kind={kind === 'trace' ? 'figure' : kind}
      oneLanguage={kind === 'trace'}
      bind:look
    />
  {/await}
</CopyButton>
