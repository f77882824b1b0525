<script lang="ts">
  import { errorText } from '../error-text';
  import IconButton from '../IconButton.svelte';
  import { t } from '../messages';
  import { besideItsButton } from '../popover';
  import { saveFile } from '../save-file';
  import { asCsv, asJson, asPng, type FrameRecord } from './downloads';

  interface Props {
    /** The files' name, without an extension. */
    name: string;
    figure: () => HTMLElement;
    /** Without it the figure offers only its picture. */
    record?: () => FrameRecord;
  }

  let { name, figure, record }: Props = $props();
  const id = $props.id();
  let menu: HTMLElement;
  let problem = $state('');

  function results(): FrameRecord {
    const frame = record?.();
    if (!frame?.rows.length) throw new Error(t('noResults'));
    return frame;
  }

  async function save(extension: string, make: () => Blob | Promise<Blob>): Promise<void> {
    try {
      saveFile(`${name}.${extension}`, await make());
      problem = '';
      menu.hidePopover();
    } catch (cause) {
      problem = errorText(cause);
    }
  }
</script>

<IconButton icon="download" label={t('download')} popovertarget={id} />
<div {id} popover="auto" bind:this={menu} {@attach besideItsButton}>
  <div class="formats">
    <button type="button" onclick={() => save('png', () => asPng(figure()))}>{t('asPng')}</button>
    {#if record}
      <button type="button" onclick={() => save('csv', () => asCsv(results()))}>
        {t('asCsv')}
      </button>
      <button type="button" onclick={() => save('json', () => asJson(results()))}>
        {t('asJson')}
      </button>
    {/if}
    {#if problem}<p class="notice" data-meaning="fault" role="alert">{problem}</p>{/if}
  </div>
</div>

<style>
  .formats {
    display: grid;
    gap: var(--space-2);
  }
</style>
