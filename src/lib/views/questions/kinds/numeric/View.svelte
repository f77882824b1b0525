<script lang="ts">
  import { swapMarks, type NumericTask } from '$lib/classroom/exercises/numeric';
  import type { AnswerProps } from '..';
  import { t } from '../../messages';

  let { task, answer, verdict, onanswer, oncheck, readonly, children }: AnswerProps<NumericTask> =
    $props();
</script>

<label>
  <span class={{ 'visually-hidden': readonly, children }}>
    {t(readonly ? 'solution' : 'yourAnswer')}
  </span>
  <input
    type="text"
    autocomplete="off"
    spellcheck="false"
    {readonly}
    value={swapMarks(answer)}
    aria-invalid={verdict?.passed === false}
    oninput={(event) => onanswer(swapMarks(event.currentTarget.value))}
    onkeydown={(event) => event.key === 'Enter' && oncheck()}
  />
  {task.unit}
</label>
{@render children?.()}

<style>
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    font: var(--text-sm) var(--font-sans);
  }
  input {
    width: 9rem;
    font-size: 1rem;
  }
</style>
