<!-- A box for a whole number. The browser's own number box would take 1.000 for 1 without a word. -->
<script lang="ts">
  import { readNumber, writeNumber } from '$lib/text/typed-number';
  import { untrack } from 'svelte';
  import type { HTMLInputAttributes } from 'svelte/elements';

  interface Props extends Pick<HTMLInputAttributes, 'id' | 'size' | 'aria-label' | 'aria-invalid'> {
    value: number | null | undefined;
    min?: number;
    max?: number;
    /** Reports at every key, and not only when the reader has finished. */
    eager?: boolean;
    /** Null while the box holds no number. */
    onnumber: (value: number | null) => void;
  }

  let {
    value,
    min,
    max,
    eager = false,
    onnumber,
    id,
    size,
    'aria-label': label,
    'aria-invalid': invalid,
  }: Props = $props();

  /** What the reader is typing. Once they finish, the box shows the number that was understood. */
  let typed = $state<string>();
  const text = $derived(typed ?? (typeof value === 'number' ? writeNumber(value) : ''));
  // Nobody writes a count with three decimals, so of two readings the larger is meant.
  const number = $derived(readNumber(text, true).at(-1)?.value ?? null);
  const finite = $derived(Number.isFinite(number) ? number : null);

  function finish(): void {
    const given = finite;
    if (!eager) onnumber(given);
    if (given !== null && given === value) typed = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const next = Math.round(finite ?? 0) + step;
    typed = undefined;
    onnumber(Math.max(min ?? -Infinity, Math.min(next, max ?? Infinity)));
  }

  // A value that comes from elsewhere replaces what was typed.
  $effect(() => {
    if (typeof value === 'number' && untrack(() => finite) !== value) typed = undefined;
  });
</script>

<input
  type="text"
  role="spinbutton"
  inputmode={min === undefined || min < 0 ? undefined : 'numeric'}
  autocomplete="off"
  aria-valuemin={min}
  aria-valuemax={max}
  aria-valuenow={value ?? undefined}
  aria-invalid={invalid ?? (text !== '' && !Number.isInteger(finite))}
  aria-label={label}
  {id}
  {size}
  value={text}
  oninput={(event) => {
    typed = event.currentTarget.value;
    if (eager) onnumber(finite);
  }}
  onchange={finish}
  {onkeydown}
/>
