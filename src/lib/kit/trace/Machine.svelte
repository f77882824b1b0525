<!-- The simulated device: global memory, then the work-groups, with values flying between them. -->
<script lang="ts">
  import { volume, type Variable } from '$lib/compiler';
  import type { Snippet } from 'svelte';
  import Inline from '../controls/Inline.svelte';
  import Flights from './Flights.svelte';
  import GroupBox from './GroupBox.svelte';
  import GroupStrip from './GroupStrip.svelte';
  import type { Inspector } from './inspector.svelte';
  import MemoryBlock from './MemoryBlock.svelte';
  import { t } from './messages';
  import { withTerms } from './words';
  import type { MachineLook } from './options';
  import { variablesIn } from './scene';
  import VariableList from './VariableList.svelte';

  interface Props {
    inspector: Inspector;
    look?: MachineLook;
    /** Goes beside the work-groups. */
    children?: Snippet;
    /** Goes beside the label of global memory. */
    tools?: Snippet;
  }

  let { inspector, look = {}, children, tools }: Props = $props();

  const { trace } = $derived(inspector);
  const shown = ({ name }: Variable): boolean => !look.variables?.[name]?.hidden;
  const isBelow = ({ name }: Variable): boolean => look.variables?.[name]?.below ?? false;
  const storage = $derived(variablesIn(trace, 'storage').filter(shown));
  const buffers = $derived(storage.filter((variable) => !isBelow(variable)));
  const outputs = $derived(storage.filter(isBelow));
  const uniforms = $derived(variablesIn(trace, 'uniform').filter(shown));
  const mostGroups = $derived(look.mostGroups ?? Math.min(8, 64 / volume(trace.workgroupSize)));
  const crowded = $derived(trace.groups.length > Math.max(1, mostGroups));
  const groups = $derived(
    crowded
      ? [inspector.focus.group]
      : trace.groups.map(({ index }) => index).sort((a, b) => a - b),
  );
</script>

<div class="machine">
  {#if buffers.length + uniforms.length > 0}
    <div>
      <p class="label top">{t('globalMemory')}{@render tools?.()}</p>
      <div class="row">
        {#each buffers as variable (variable.id)}
          <MemoryBlock {inspector} {variable} {look} />
        {/each}
        {#if uniforms.length > 0}<VariableList scene={inspector.scene} variables={uniforms} />{/if}
      </div>
    </div>
  {/if}
  <div class={['groups', { spaced: look.namesBelow && !crowded }]}>
    <p class="label" hidden={look.namesBelow}>
      {t('workItems', withTerms(trace))}
      {#if look.watch}<span>· <Inline text={t('watching', { name: look.watch })} /></span>{/if}
    </p>
    {#if crowded}<GroupStrip {inspector} {look} />{/if}
    <div class="row">
      {#each groups as group, index (index)}<GroupBox {inspector} {group} {look} />{/each}
      {@render children?.()}
    </div>
  </div>
  {#if outputs.length > 0}
    <div class="row below">
      {#each outputs as variable, index (variable.id)}
        <MemoryBlock {inspector} {variable} labelled={index === 0} {look} />
      {/each}
    </div>
  {/if}
  <Flights {inspector} />
</div>

<style>
  .machine,
  .groups {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-1);
  }
  .machine {
    /* Lettering grows with the boxes. */
    --text-xs: max(0.75rem, var(--least-text), var(--box-size, 0px) * 0.29);
    position: relative;
    isolation: isolate;
    gap: var(--machine-gap, var(--space-4));
    font: var(--text-sm) / 1.5 var(--font-sans);
  }
  .label {
    margin: 0;
  }
  .top {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: var(--space-3);
  }
  /* Lines need room to bend. */
  .spaced {
    margin-top: var(--space-4);
  }
  .groups > .label {
    width: fit-content;
  }
  /* Lines pass behind lettering. */
  .groups > .label,
  .machine :global(.heading > :is(b, span, code)) {
    position: relative;
    z-index: 4;
    background: var(--ground, var(--surface));
  }
  .label span {
    font-weight: 400;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    /* Lines cells up with the work-items inside a group's box. */
    padding-inline-start: calc(var(--space-2) + 1px);
    gap: var(--space-2) var(--space-4);
  }
  .below {
    margin-top: var(--space-4);
  }
  .groups .row {
    align-items: start;
    padding: 0;
    gap: var(--space-2);
  }
</style>
