<script lang="ts">
  import { hasExercise, loadExercise } from '$lessons/exercise-ids';
  import { readAssignmentLink, type Assignment } from '$lib/classroom/homework/assignment';
  import { errorText } from '$lib/views/error-text';
  import { t } from '$lib/views/homework/messages';
  import Worksheet from '$lib/views/homework/Worksheet.svelte';
  import Sheet from '$lib/views/site/Sheet.svelte';
  import { onMount } from 'svelte';

  let assignment = $state.raw<Assignment>();
  let problem = $state('');
  let typed = $state('');
  /** It is not remembered, since a laboratory's computers are shared. */
  let student = $state('');

  function follow(): void {
    try {
      [assignment, problem] = [readAssignmentLink(location.hash, hasExercise), ''];
    } catch (cause) {
      // An anchor, such as the skip link's, must not close the assignment.
      if (assignment && !location.hash.includes('=')) return;
      [assignment, problem] = [undefined, errorText(cause)];
    }
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    if (typed.trim()) student = typed.trim();
    problem = typed.trim() ? '' : t('needsId');
  }

  onMount(follow);
</script>

<svelte:window onhashchange={follow} />

<Sheet title={assignment?.title || t('title')} lead={t('lead')}>
  {#if problem}<p class="notice" data-meaning="fault" role="alert">{problem}</p>{/if}
  {#if assignment}
    <form class="row" onsubmit={start}>
      <label class="field">
        {t('studentId')}
        <input type="text" autocomplete="off" autocapitalize="off" bind:value={typed} />
      </label>
      <button class="primary">{t('start')}</button>
    </form>
    {#if student}
      {#await Promise.all(assignment.exercises.map(loadExercise))}
        <p>{t('loading')}</p>
      {:then exercises}
        {#key [student, exercises]}<Worksheet {assignment} {student} {exercises} />{/key}
      {:catch cause}
        <p class="notice" data-meaning="fault" role="alert">{errorText(cause)}</p>
      {/await}
    {/if}
  {/if}
</Sheet>
