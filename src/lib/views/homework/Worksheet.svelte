<!-- One student's exercises, and the hand-in that they make. -->
<script lang="ts">
  import type { Exercise } from '$lib/classroom/exercises/exercise';
  import {
    assignmentKey,
    seedFor,
    studentKey,
    type Assignment,
  } from '$lib/classroom/homework/assignment';
  import { writeHandIn } from '$lib/classroom/homework/hand-in';
  import { exerciseWork } from '$lib/classroom/progress';
  import { Versions } from '$lib/classroom/versions';
  import { untrack } from 'svelte';
  import { Attempt } from '../questions/attempt.svelte';
  import ExerciseFrame from '../questions/ExerciseFrame.svelte';
  import { saveFile } from '../save-file';
  import CopyField from '../site/CopyField.svelte';
  import { t } from './messages';

  interface Props {
    assignment: Assignment;
    student: string;
    /** In the assignment's order. */
    exercises: Exercise[];
  }

  let { assignment, student, exercises }: Props = $props();

  const items = untrack(() =>
    assignment.exercises.map((id, index) => {
      const exercise = exercises[index];
      const name = `homework:${assignmentKey(assignment)}/${studentKey(student)}/${id}`;
      const versions = new Versions(exerciseWork(name));
      const attempt = new Attempt(exercise, versions, seedFor(assignment, student, id));
      return { id, exercise, attempt };
    }),
  );
  // Settings left at their defaults are no answer either.
  const begun = $derived(
    items.filter(
      ({ attempt }) => JSON.stringify(attempt.answer) !== JSON.stringify(attempt.task.starter),
    ),
  );
  const text = $derived(
    writeHandIn({
      assignment,
      student,
      answers: Object.fromEntries(begun.map(({ id, attempt }) => [id, attempt.answer])),
    }),
  );

  function download(): void {
    const name = `${assignment.title}-${student}`.replace(/[^\p{L}\p{N}]+/gu, '-');
    saveFile(`${name}.txt`, new Blob([`${text}\n`], { type: 'text/plain' }));
  }
</script>

{#each items as { id, exercise, attempt }, index (index)}
  <div {id} data-part="exercise"><ExerciseFrame {exercise} assigned={attempt} /></div>
{/each}

<section class="stack">
  <h2>{t('handIn')}</h2>
  <p>{t('answered', { student, answered: begun.length, count: items.length })}</p>
  <CopyField label={t('text')} action={t('copy')} {text}>
    <button type="button" onclick={download}>{t('download')}</button>
  </CopyField>
</section>
