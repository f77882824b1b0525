<!-- Takes two images, together or one after the other, and says what they are before they run. -->
<script lang="ts">
  import { readImage } from '$lib/files';
  import { FileDrop } from '$lib/views';
  import { checkPair } from '$lib/workloads/registration/checks';
  import { describeImage, type NamedImage, type NamedPair } from '../image-facts';
  import { t } from '../messages';

  let { own = $bindable() }: { own?: NamedPair } = $props();

  /** A lone image waits here for its partner. */
  let offered = $state.raw<NamedImage[]>([]);

  const note = $derived.by(() => {
    if (offered.length === 1) return t('needSecond', { name: offered[0].name });
    return own
      ? t('ownNote', { fixed: own.fixed.name, moving: own.moving.name })
      : t('builtInNote');
  });

  async function load(files: File[]): Promise<void> {
    if (files.length > 2) throw new Error(t('twoImages', { count: files.length }));
    const images = offered.length === 1 && files.length === 1 ? [...offered] : [];
    for (const file of files) images.push({ ...(await readImage(file)), name: file.name });
    checkPair({ fixed: images[0], moving: images[1] ?? images[0] });
    offered = images;
  }

  function accept(): void {
    own = { fixed: offered[0], moving: offered[1] };
    offered = [];
  }

  function clear(): void {
    own = undefined;
    offered = [];
  }
</script>

<FileDrop
  label={t('useImages')}
  accept="image/*,.tif,.tiff,.heic"
  multiple
  {note}
  onfiles={load}
  onclear={own && clear}
/>
{#if offered.length > 0}
  <div class="notice" role="status">
    {#each offered as image, place (place)}
      <p>
        <b>{t(place === 0 ? 'fixedPick' : 'movingPick')}</b>
        {describeImage(image.name, image)}
      </p>
    {/each}
    {#if offered.length === 2}
      <button type="button" class="primary" onclick={accept}>{t('alignThese')}</button>
    {/if}
    <button type="button" class="quiet" onclick={() => (offered = [])}>{t('discard')}</button>
  </div>
{/if}

<style>
  p {
    margin: 0 0 var(--space-2);
    overflow-wrap: anywhere;
  }
  b {
    display: block;
  }
</style>
