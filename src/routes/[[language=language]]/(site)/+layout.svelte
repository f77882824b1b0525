<script lang="ts">
  import SiteFrame from '$lib/views/site/SiteFrame.svelte';
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<SiteFrame {children} />
