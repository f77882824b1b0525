<!-- A failed case in the debugger, opened where it goes wrong. -->
<script lang="ts">
  import type { Counterexample } from '../../../kernel';
  import type { Schedule } from '$lib/simulator';
  import { simulate } from '$lib/job/simulate';
  import type { Meaning } from '$lib/kit';
  import { Debugger, variablesIn, type Inspector } from '$lib/kit/trace';
  import { t } from './messages';

  let { failure }: { failure: Counterexample } = $props();

  let view = $state<Debugger>();
  let schedule = $state.raw<Schedule>();
  const { job, limits, mismatch, findings } = $derived(failure);
  const simulation = $derived(simulate({ ...job, schedule: schedule ?? job.schedule }, limits));
  const variables = $derived(
    Object.fromEntries(
      Object.entries(failure.case.columns ?? {}).map(([name, columns]) => [name, { columns }]),
    ),
  );
  const isAboutSteps = $derived(!mismatch && findings.length === 0 && !failure.overBudget);
  const label = $derived(
    t(isAboutSteps ? 'largestCase' : 'counterexample', { case: failure.case.name }),
  );

  export const lit = (): Record<number, Meaning> | undefined => view?.inspector.lit;

  export function hover(line: number | undefined): void {
    if (view) view.inspector.hoveredLine = line;
  }

  /** A wrong value opens on the write that made it, or at the end if there was none. */
  function open(inspector: Inspector): void {
    if (!mismatch || findings.length > 0) return;
    const buffers = variablesIn(inspector.trace, 'storage');
    const variable = buffers.find(({ binding }) => binding === mismatch.binding);
    inspector.player.seek(inspector.player.last);
    inspector.pickedCell = variable && { variable, cell: mismatch.cell, group: 0 };
    if (inspector.origin?.write) inspector.show(inspector.origin.write.step);
  }
</script>

<section aria-label={label}>
  <p class="label">{label}</p>
  <Debugger
    bind:this={view}
    {simulation}
    {job}
    look={{ variables }}
    {open}
    told={findings[0]?.message}
    onschedule={(next) => (schedule = next)}
  />
</section>

<style>
  section {
    font: var(--text-sm) / 1.5 var(--font-sans);
  }
</style>
