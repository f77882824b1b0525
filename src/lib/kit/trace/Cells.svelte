<!-- A run of small boxes that can be picked by pointer or arrow keys: memory, work-items, groups. -->
<script lang="ts" module>
  import type { ItemState } from '$lib/simulator';
  import type { Meaning } from '../styles/meaning';

  export interface Box {
    /** Lets travellers find it. It is not drawn. */
    key: string;
    text: string;
    /** Small print: a cell's index, or a work-item's number. */
    tag?: string;
    /** Said by screen readers and shown as a tooltip. */
    label: string;
    tint?: Meaning;
    /** Part of this step. */
    mark?: Meaning;
    state?: ItemState;
    faint?: boolean;
    related?: boolean;
    picked?: boolean;
  }
</script>

<script lang="ts">
  import { onLeaving } from '../controls/hover';
  import './item-states.css';
  import { offersSpots } from './spots';

  interface Props {
    boxes: Box[];
    label: string;
    shape: 'cell' | 'item';
    /** Boxes that stay together in one row. */
    chunk: number;
    /** One chunk to a row, as in a matrix; otherwise chunks flow and wrap. */
    stacked?: boolean;
    /** Too many to letter. */
    unlabelled?: boolean;
    onpick: (index: number) => void;
    onhover?: (index: number | undefined) => void;
  }

  let {
    boxes,
    label,
    shape,
    chunk,
    stacked = false,
    unlabelled = false,
    onpick,
    onhover,
  }: Props = $props();
  const id = $props.id();
  let lastBoxes: Box[] = [];
  /** Few boxes change in a step. The rest keep their identity, so that they are not drawn again. */
  const steady = $derived.by(() => {
    const same = (a: Box, b?: Box): boolean =>
      b !== undefined &&
      (Object.keys(a) as (keyof Box)[]).every((field) => field === 'key' || a[field] === b[field]);
    return (lastBoxes = boxes.map((box, index) =>
      same(box, lastBoxes[index]) ? lastBoxes[index] : box,
    ));
  });
  /** A box widens for a number that would not fit it. */
  const longest = $derived(boxes.reduce((most, { text }) => Math.max(most, text.length), 0));
  const picked = $derived(boxes.findIndex((box) => box.picked));

  const indices = $derived(new Map(boxes.map(({ key }, index) => [key, index])));

  function locate(key: string, pane: Element): DOMRect | undefined {
    const index = indices.get(key);
    if (index === undefined) return undefined;
    return pane.children[Math.floor(index / chunk)]?.children[
      index % chunk
    ]?.getBoundingClientRect();
  }

  function indexAt(event: Event): number | undefined {
    const index = (event.target as HTMLElement).closest<HTMLElement>('[data-index]')?.dataset.index;
    return index === undefined ? undefined : Number(index);
  }

  function onclick(event: MouseEvent): void {
    const index = indexAt(event);
    if (index !== undefined) onpick(index);
  }

  function onkeydown(event: KeyboardEvent): void {
    const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -chunk, ArrowDown: chunk }[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const next = picked < 0 ? 0 : picked + move;
    if (boxes[next]) onpick(next);
  }
</script>

<div
  class={['boxes', shape, { stacked, unlabelled }]}
  style:--chunk={chunk}
  style:--longest={longest}
  role="listbox"
  tabindex="0"
  aria-label={label}
  aria-orientation="horizontal"
  aria-activedescendant={picked < 0 ? undefined : `${id}-${picked}`}
  {onclick}
  {onkeydown}
  {@attach offersSpots(locate)}
  onpointerover={(event) => onhover?.(indexAt(event))}
  onpointerleave={onLeaving(() => onhover?.(undefined))}
>
  {#each { length: Math.ceil(boxes.length / chunk) }, row (row)}
    <div class="chunk" role="presentation">
      {#each steady.slice(row * chunk, (row + 1) * chunk) as box, column (column)}
        <div
          id="{id}-{row * chunk + column}"
          class={['box', { marked: box.mark, faint: box.faint, related: box.related }]}
          role="option"
          aria-selected={box.picked ?? false}
          title={box.label}
          aria-label={box.label}
          data-index={row * chunk + column}
          data-item-state={box.state}
          data-meaning={box.mark ?? box.tint}
        >
          {#if !unlabelled}
            {#if box.tag}<small>{box.tag}</small>{/if}
            <span style:--length={box.text.length}>{box.text}</span>
          {/if}
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  .boxes {
    --size: max(var(--box-size, 2.125rem), 2.3 * var(--least-text));
    --width: max(var(--size), var(--longest) * 0.6 * var(--least-text) + 4px);
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    border-radius: 4px;
    font-family: var(--font-sans);
    font-variant-numeric: tabular-nums;
    user-select: none;
  }
  .item:not(.stacked) {
    gap: 2px 0.5rem;
  }
  .unlabelled {
    --size: 0.8rem;
    --width: var(--size);
  }
  .stacked {
    flex-flow: column nowrap;
  }
  .cell.stacked {
    --size: var(--matrix-box-size, var(--box-size, 2.125rem));
  }
  .chunk {
    position: relative;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    max-width: 100%;
  }
  .stacked .chunk {
    display: grid;
    grid-template-columns: repeat(var(--chunk), minmax(0, var(--width)));
  }
  .box {
    display: grid;
    place-content: center;
    width: var(--width);
    height: var(--size);
    overflow: hidden;
    line-height: 1.05;
    text-align: center;
    cursor: pointer;
  }
  :where(.cell) .box {
    border: 1.5px solid transparent;
    border-radius: 3px;
    background: var(--meaning-soft, var(--sunken));
    color: var(--meaning-text, var(--ink));
  }
  .stacked .box {
    width: auto;
  }
  span {
    font-size: max(var(--least-text), min(var(--size) * 0.42, var(--width) * 1.42 / var(--length)));
    font-weight: 600;
    white-space: nowrap;
  }
  small {
    font-size: max(var(--size) * 0.26, var(--least-text));
  }
  .faint {
    color: var(--ink-soft);
  }
  .faint span {
    font-weight: 400;
  }
  .marked {
    border-color: var(--meaning);
  }
  .related {
    border: 2px dashed var(--read);
  }
  [aria-selected='true'] {
    outline: 2px solid var(--focus);
    outline-offset: 0;
    z-index: 1;
  }
</style>
