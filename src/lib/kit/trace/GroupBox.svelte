<!-- One work-group: its work-items, warp by warp, above the memory that they share. -->
<script lang="ts">
  import { cellAt, cellCount, coordinates, volume } from '$lib/compiler';
  import type { ItemState } from '$lib/simulator';
  import Cells, { type Box } from './Cells.svelte';
  import type { Inspector } from './inspector.svelte';
  import MemoryBlock from './MemoryBlock.svelte';
  import { t } from './messages';
  import { withTerms } from './words';
  import { brief } from './notation';
  import type { MachineLook } from './options';
  import { itemKey, variablesIn } from './scene';

  let { inspector, group, look }: { inspector: Inspector; group: number; look: MachineLook } =
    $props();

  const MOST_LETTERED = 64;
  /** More work-items than this are drawn smaller still, to leave room for their memory. */
  const MOST_DOTS = 128;
  const { scene, trace } = $derived(inspector);
  const size = $derived(volume(trace.workgroupSize));
  const flat = $derived(size === trace.workgroupSize[0] || trace.workgroupSize[0] > 32);
  const many = $derived(size > MOST_DOTS || (!flat && trace.workgroupSize[0] > 16));
  const memory = $derived(
    variablesIn(trace, 'workgroup').filter(({ name }) => !look.variables?.[name]?.hidden),
  );
  const name = $derived.by(() => {
    const axes = trace.workgroups.findLastIndex((count) => count > 1) + 1;
    return axes > 1
      ? `${group} (${coordinates(group, trace.workgroups).slice(0, axes).join(', ')})`
      : String(group);
  });
  const status = $derived.by(() => {
    const traced = trace.groups.find(({ index }) => index === group);
    if (!traced || traced.firstStep >= scene.position) return t('groupQueued');
    const over = traced.lastStep < scene.position - 1;
    if (over) return t('groupDone');
    const several = trace.groups.some(({ unit }) => unit > 0);
    return several ? t('groupOnUnit', { unit: traced.unit }) : '';
  });

  function watched(item: number, path: string): string {
    const root = /^\w*/.exec(path)?.[0];
    const variable = scene.cursor.variablesOf(group, item).find(({ name }) => name === root);
    for (let cell = 0; variable && cell < cellCount(variable.type); cell++) {
      const part = cellAt(variable.type, cell);
      if (part && variable.name + part.path === path)
        return brief(scene.cursor.read(variable, cell, group, item), part.scalar);
    }
    return '\u00a0';
  }

  /** By state and work-item. Wording hundreds of them again at every step would take too long. */
  const labels = $derived<Partial<Record<ItemState, string[]>>>(trace && {});

  const boxes = $derived.by(() => {
    const { pickedItem } = inspector;
    return Array.from({ length: size }, (_, item): Box => {
      const key = itemKey({ group, item });
      const state = scene.cursor.itemState(group, item);
      return {
        key,
        state,
        text: look.watch ? watched(item, look.watch) : String(item),
        tag: look.watch && String(item),
        label: ((labels[state] ??= [])[item] ??= t(
          'itemState',
          withTerms(trace, {
            item: String(item),
            state: t(state),
          }),
        )),
        mark: scene.marks.get(key),
        picked: pickedItem?.group === group && pickedItem.item === item,
      };
    });
  });
  const label = $derived(t('itemsOfGroup', withTerms(trace, { group: name })));
  const chunk = $derived(flat ? trace.schedule.warpWidth : trace.workgroupSize[0]);

  function onpick(item: number): void {
    inspector.pickedItem = boxes[item].picked ? undefined : { group, item };
  }
</script>

<div class={['group', { current: scene.group === group, flipped: look.namesBelow }]}>
  <p class="heading">
    <b>{t('group', withTerms(trace, { group: name }))}</b> <span>{status}</span>
  </p>
  <div class={['parts', { flat }]}>
    <div class="items">
      {#if many && look.dots}
        <look.dots {boxes} {label} {chunk} stacked={!flat} {onpick} />
      {:else}
        <Cells
          {boxes}
          {label}
          {chunk}
          stacked={!flat}
          {onpick}
          shape="item"
          unlabelled={size > MOST_LETTERED}
        />
      {/if}
    </div>
    {#if memory.length > 0}
      <div class="memory">
        {#each memory as variable, index (variable.id)}
          <MemoryBlock labelled={index === 0} {inspector} {variable} {group} {look} />
        {/each}
      </div>
    {/if}
  </div>
</div>

<style>
  .group {
    --ground: var(--paper);
    max-width: 100%;
    padding: var(--space-1) var(--space-2) var(--space-2);
    border: 1.5px solid var(--rule);
    border-radius: var(--radius-large);
    background: var(--ground);
  }
  .flipped {
    display: flex;
    flex-direction: column-reverse;
    padding-block: var(--space-2) var(--space-1);
  }
  .flipped > .heading {
    margin: var(--space-1) 0 0;
  }
  .current {
    border-color: var(--rule-strong);
  }
  .heading {
    /* Its text changes, and must not change the box's width. */
    width: 0;
    min-width: max(100%, 6rem);
    margin: 0 0 var(--space-1);
    overflow: hidden;
    font-size: var(--text-xs);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .heading b {
    font-weight: 600;
  }
  .heading span {
    color: var(--ink-soft);
  }
  .parts,
  .memory {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-1) var(--space-4);
    max-width: 100%;
  }
  .parts {
    gap: var(--space-5);
  }
  .items {
    max-width: 100%;
  }
  .parts.flat {
    flex-flow: column nowrap;
    row-gap: calc(var(--box-size, 2.125rem) * 1.1);
  }
</style>
