<script lang="ts">
  import '$lib/views/styles/index.css';
  import { offline } from '$lib/classroom/offline.svelte';
  import { preferences } from '$lib/classroom/preferences.svelte';
  import { installScriptInterface } from '$lib/script';
  import { onMount, type Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();

  onMount(() => {
    preferences.load();
    installScriptInterface();
    void offline.start();
    document.documentElement.dataset.ready = '';
  });
</script>

{@render children()}
