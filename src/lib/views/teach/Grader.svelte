<!-- Takes hand-ins, and grades the whole batch again whenever it or the assignment changes. -->
<script lang="ts">
  import { hasExercise, loadExercise } from '$lessons/exercise-ids';
  import { readAssignmentLink, type Assignment } from '$lib/classroom/homework/assignment';
  import { markBatch, marksTable, type Marked } from '$lib/classroom/homework/marking';
  import { toCsv } from '$lib/files/results';
  import { errorText } from '../error-text';
  import FileDrop from '../FileDrop.svelte';
  import { saveFile } from '../save-file';
  import Marks from './Marks.svelte';
  import { t } from './messages';

  let { link = $bindable() }: { link: string } = $props();

  let files = $state.raw<File[]>([]);
  let pasted = $state('');
  let pastes = 0;
  let batch = $state.raw<Marked[]>([]);
  let grading = $state(false);
  let failure = $state('');

  const { assignment, problem } = $derived.by((): { assignment?: Assignment; problem?: string } => {
    if (!link.includes('#')) return { problem: t('needsLink') };
    try {
      return { assignment: readAssignmentLink(link, hasExercise) };
    } catch (cause) {
      return { problem: errorText(cause) };
    }
  });
  const graded = $derived(batch.filter(({ status }) => status === 'graded').length);

  async function grade(rows: AsyncIterable<Marked>, signal: AbortSignal): Promise<void> {
    try {
      for await (const marked of rows) {
        if (signal.aborted) return;
        batch = [...batch, marked];
      }
    } catch (cause) {
      failure = errorText(cause);
    }
    if (!signal.aborted) grading = false;
  }

  $effect(() => {
    [batch, failure, grading] = [[], '', Boolean(assignment) && files.length > 0];
    if (!assignment || files.length === 0) return;
    const abort = new AbortController();
    void grade(markBatch(assignment, files, loadExercise), abort.signal);
    return () => abort.abort();
  });

  function addPasted(): void {
    if (!pasted.trim()) return;
    files = [...files, new File([pasted], t('pastedName', { number: ++pastes }))];
    pasted = '';
  }

  function download(): void {
    if (!assignment) return;
    // The mark at its start makes spreadsheets read names as UTF-8.
    const contents = ['\uFEFF', toCsv(marksTable(assignment, batch))];
    saveFile('marks.csv', new Blob(contents, { type: 'text/csv' }));
  }
</script>

<section class="stack">
  <h2>{t('grade')}</h2>
  <p>{t('gradeHelp')}</p>
  <label class="field">{t('gradeLink')}<input type="text" bind:value={link} /></label>
  <div role="status">
    {#if problem}<p class="notice">{problem}</p>{/if}
  </div>
  <FileDrop
    label={t('addFiles')}
    note={t('filesNote')}
    multiple
    onfiles={async (added) => void (files = [...files, ...added])}
  />
  <label class="field">{t('pasted')}<textarea rows="3" bind:value={pasted}></textarea></label>
  <div class="row">
    <button type="button" onclick={addPasted}>{t('addPasted')}</button>
    {#if files.length > 0}
      <button type="button" class="quiet" onclick={() => (files = [])}>{t('clear')}</button>
    {/if}
  </div>
  {#if failure}<p class="notice" data-meaning="fault" role="alert">{failure}</p>{/if}
  <p role="status">
    {#if grading}
      {t('grading', { count: batch.length })}
    {:else if batch.length > 0}
      {t('summary', { graded, flagged: batch.length - graded })}
    {/if}
  </p>
  {#if batch.length > 0}
    <div>
      <button type="button" class="primary" disabled={grading} onclick={download}>
        {t('downloadCsv')}
      </button>
    </div>
    <Marks {batch} />
  {/if}
</section>
