<script lang="ts">
  import {
    mergeProgressFile,
    savedWork,
    writeProgressFile,
    type Merged,
  } from '$lib/classroom/progress-file';
  import { canSave } from '$lib/classroom/storage';
  import { readText } from '$lib/files/text';
  import FileDrop from '$lib/views/FileDrop.svelte';
  import { t } from '$lib/views/progress/messages';
  import { saveFile } from '$lib/views/save-file';
  import Sheet from '$lib/views/site/Sheet.svelte';
  import { onMount } from 'svelte';

  /** Several times what a browser's storage holds. */
  const MOST_BYTES = 50_000_000;
  let count = $state(0);
  let saving = $state(true);
  let merged = $state.raw<Merged>();

  function look(): void {
    count = Object.keys(savedWork()).length;
    saving = canSave();
  }

  function save(): void {
    const contents = new Blob([writeProgressFile()], { type: 'application/json' });
    saveFile('kernelscope-progress.json', contents);
  }

  async function load([file]: File[]): Promise<void> {
    merged = undefined;
    if (file.size > MOST_BYTES) throw new Error(t('tooLarge'));
    merged = mergeProgressFile(await readText(file));
    look();
  }

  onMount(look);
</script>

<svelte:window onfocus={look} />

<Sheet title={t('title')} lead={t('lead')}>
  <div class="stack">
    {#if !saving}<p class="notice" role="status">{t('cannotSave')}</p>{/if}
    <p>{t('kept', { count })}</p>
    <div><button type="button" class="primary" onclick={save}>{t('export')}</button></div>
    <FileDrop label={t('import')} note={t('importNote')} accept=".json" onfiles={load} />
    <div role="status">
      {#if merged}
        <p class="notice" data-meaning={merged.unsaved ? 'fault' : 'result'}>
          {t('loaded', { count: merged.count - merged.unsaved })}
          {#if merged.differing}{t('differing', { count: merged.differing })}{/if}
          {#if merged.unsaved}{t('unsaved', { count: merged.unsaved })}{/if}
        </p>
      {/if}
    </div>
  </div>
</Sheet>
