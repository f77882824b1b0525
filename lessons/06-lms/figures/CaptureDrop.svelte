<!-- Takes the reader's capture, and shows how it was read. -->
<script lang="ts">
  import { readCapture, type Capture } from '$lib/files';
  import { FileDrop, formatValue } from '$lib/views';
  import { findLag, withoutLag } from '$lib/workloads/lms/lag';
  import { prepareSignal } from '$lib/workloads/lms/signal';
  import { shelf } from '../capture.svelte';
  import { t } from '../messages';

  /** With `onload` the capture is used at once; without it, the reader confirms it first. */
  let { onload }: { onload?: () => void } = $props();

  const PREVIEW_ROWS = 3;
  let offered = $state.raw<typeof shelf.own & { warnings: string[]; lag: number }>();

  async function load(files: File[]): Promise<void> {
    await offer(await readCapture(files), files.map(({ name }) => name).join(', '));
  }

  async function offer(capture: Capture, name: string): Promise<void> {
    // This refuses a silent capture while the one before is still in use.
    const { warnings } = prepareSignal(capture);
    offered = { capture, name, warnings, lag: await findLag(capture.input, capture.output) };
    if (!onload) return;
    shelf.own = offered;
    onload();
  }

  async function removeLag(): Promise<void> {
    if (!offered) return;
    const { capture, name, lag } = offered;
    const notes = [...capture.notes, t('lagRemoved', { count: Math.abs(lag) })];
    await offer({ ...withoutLag(capture, lag), notes }, name);
  }

  function accept(): void {
    shelf.own = offered;
    offered = undefined;
  }

  function clear(): void {
    shelf.own = offered = undefined;
  }
</script>

<FileDrop
  label={t('useCapture')}
  multiple
  note={shelf.own
    ? t('ownNote', { name: shelf.own.name, samples: shelf.samples })
    : t('simulatedNote')}
  onfiles={load}
  onclear={shelf.own && clear}
/>
{#if offered}
  {const { input, output, sources } = $derived(offered.capture)}
  <div class="preview">
    <table>
      <caption>{t('understood', { name: offered.name, samples: input.length / 2 })}</caption>
      <thead>
        <tr>
          {#each ['inputI', 'inputQ', 'outputI', 'outputQ'] as const as column (column)}
            <th scope="col">{t(column)}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each { length: Math.min(PREVIEW_ROWS, input.length / 2) }, n (n)}
          <tr>
            {#each [input[2 * n], input[2 * n + 1], output[2 * n], output[2 * n + 1]] as part, i (i)}
              <td>{formatValue(part, 4)}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p>{sources?.join(' ')}</p>
    {#if offered.lag !== 0}
      <p class="notice" role="status">
        {t(offered.lag > 0 ? 'outputLate' : 'outputEarly', { count: Math.abs(offered.lag) })}
        <button type="button" onclick={removeLag}>{t('removeLag')}</button>
      </p>
    {/if}
    {#if onload}
      <p role="status">{t('pressPlay')}</p>
    {:else}
      {#each offered.warnings as warning, index (index)}<p class="notice">{warning}</p>{/each}
      <div>
        <button type="button" class="primary" onclick={accept}>{t('runCapture')}</button>
        <button type="button" class="quiet" onclick={() => (offered = undefined)}>
          {t('discard')}
        </button>
      </div>
    {/if}
  </div>
{/if}

<style>
  .preview {
    display: grid;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  table {
    max-width: 28rem;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    text-align: end;
  }
  caption {
    text-align: start;
  }
  p {
    margin: 0;
  }
</style>
