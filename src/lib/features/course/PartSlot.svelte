<!-- Loads a figure or exercise as it nears the screen, and keeps its failures to itself. -->
<script lang="ts">
  import { replaceState } from '$app/navigation';
  import {
    loadFigureLanguage,
    keptForVisit,
    linkedFigure,
    preferences,
    providePlacement,
    slots,
    writeLink,
    type Slot,
  } from '$lib/kit';
  import { onMount, untrack, type Component } from 'svelte';
  import { errorText } from '$lib/text/error-text';
  import { Arrival } from './arrival.svelte';
  import { t } from './messages';
  import type { Part } from './types';

  interface Props {
    lesson: string;
    name: string;
    part: Part;
    /** Pixels to reserve until it has loaded. */
    height?: number;
    /** The fragment of a link to open at, when the address has none for it. */
    opening?: string;
  }

  let { lesson, name, part, height = 480, opening }: Props = $props();

  const LOAD_AHEAD = '600px';
  let slot: HTMLElement;
  let near = $state(false);
  let visible = $state(false);
  let link = $state<string>();
  let attempt = $state(0);
  const arrival = new Arrival();

  providePlacement({
    get lesson() {
      return lesson;
    },
    get name() {
      return name;
    },
    get visible() {
      return visible || preferences.onPaper;
    },
    get link() {
      return link ?? opening;
    },
    get addressed() {
      return link !== undefined;
    },
    // Two slides may open one figure on different frames.
    kept: (what, schema) => keptForVisit(`${name}${opening ?? ''}:${what}`, schema),
    leaveLink() {
      if (linkedFigure(location.hash) !== name) return;
      // eslint-disable-next-line svelte/no-navigation-without-resolve -- the same page
      replaceState(location.pathname + location.search, {});
    },
    register: (handle) => arrival.register(handle),
  });

  async function load(): Promise<{
    View: Component<Record<string, unknown>>;
    props: Record<string, unknown>;
  }> {
    if (part.kind === 'figure') {
      // A link's step is one of the kernel in the reader's language, so that must be ready first.
      const [View] = await Promise.all([part.load(), loadFigureLanguage()]);
      return { View, props: {} };
    }
    const [{ default: ExerciseFrame }, exercise] = await Promise.all([
      import('$lib/exercises/views/ExerciseFrame.svelte'),
      part.load(),
    ]);
    return { View: ExerciseFrame as unknown as Component, props: { exercise } };
  }

  /** Keeps the reader's options, but not the step, at which the figure would only fail again. */
  function startAgain(): void {
    const values = arrival.options;
    if (values) link = writeLink(name, { values });
    attempt++;
  }

  function followLink(): void {
    // A lone figure in an embed needs no name in its link.
    const embedded = location.pathname.includes(`/embed/${lesson}/${name}/`);
    if (!embedded && linkedFigure(location.hash) !== name) return;
    link = location.hash;
    near = true;
    requestAnimationFrame(() => {
      if (window.top === window) slot?.scrollIntoView();
      // Inside an iframe, scrollIntoView would scroll the host too.
      else if (slot && !embedded) scrollBy(0, slot.getBoundingClientRect().top);
    });
  }

  onMount(() => {
    const entry: Slot = {
      name,
      kind: part.kind,
      get handle() {
        return arrival.handle;
      },
      open() {
        near = true;
        return arrival.wait();
      },
    };
    slots.add(entry);
    return () => slots.delete(entry);
  });

  onMount(() => {
    followLink();
    const observers = [
      new IntersectionObserver(
        (entries) => (near ||= entries.some((entry) => entry.isIntersecting)),
        { rootMargin: LOAD_AHEAD },
      ),
      new IntersectionObserver((entries) => (visible = entries[entries.length - 1].isIntersecting)),
    ];
    for (const observer of observers) observer.observe(slot);
    return () => observers.forEach((observer) => observer.disconnect());
  });
</script>

<svelte:window onhashchange={followLink} />

{#snippet waiting()}
  <div class="waiting" style:height="{height}px">
    {#if near}{t('loading')}{/if}
    <span class="unprinted">{t('notPrinted')}</span>
    <noscript>{t('needsScript')}</noscript>
  </div>
{/snippet}

{#snippet failure(cause: unknown, retry: () => void)}
  <p class="notice" data-meaning="fault" role="alert" {@attach () => arrival.fail(cause)}>
    {t('partFailed', { cause: errorText(cause) })}
    <button type="button" onclick={retry}>{t('retry')}</button>
  </p>
{/snippet}

<div class="slot" id={name} data-part={part.kind} bind:this={slot}>
  {#if near}
    {#key `${attempt} ${link}`}
      {#await untrack(load)}
        {@render waiting()}
      {:then { View, props }}
        <svelte:boundary onerror={(cause) => console.error(cause)}>
          <View {...props} />
          {#snippet failed(cause)}{@render failure(cause, startAgain)}{/snippet}
        </svelte:boundary>
      {:catch cause}
        <!-- Browsers remember a failed import, so only a fresh page can fetch it again. -->
        {@render failure(cause, () => location.reload())}
      {/await}
    {/key}
  {:else}
    {@render waiting()}
  {/if}
</div>

<style>
  .slot {
    font: var(--text-sm) / 1.5 var(--font-sans);
  }
  .waiting {
    display: grid;
    place-items: center;
    border: 1px solid var(--rule);
    border-radius: var(--radius-large);
    background: var(--surface);
    color: var(--ink-soft);
  }
  .unprinted {
    display: none;
  }
  @media print {
    .waiting {
      max-height: 4rem;
    }
    .unprinted {
      display: block;
    }
  }
</style>
