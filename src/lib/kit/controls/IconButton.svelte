<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import Icon, { type IconName } from './Icon.svelte';

  type Passed = 'onclick' | 'popovertarget' | 'aria-pressed' | 'aria-disabled';
  interface Props extends Pick<HTMLButtonAttributes, Passed> {
    icon: IconName;
    label: string;
    primary?: boolean;
    'data-step-forward'?: boolean;
  }

  let {
    icon,
    label,
    primary = false,
    onclick,
    popovertarget,
    'aria-pressed': pressed,
    'aria-disabled': disabled,
    'data-step-forward': stepsForward,
  }: Props = $props();
</script>

<button
  type="button"
  class={['icon', primary ? 'primary' : 'quiet']}
  aria-label={label}
  title={label}
  aria-pressed={pressed}
  aria-disabled={disabled}
  data-step-forward={stepsForward ? '' : undefined}
  {popovertarget}
  {onclick}
>
  <Icon name={icon} />
</button>
