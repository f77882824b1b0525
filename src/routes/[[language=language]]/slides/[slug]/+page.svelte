<script lang="ts">
  import SlideShow from '$lib/views/slides/SlideShow.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

{#key data.Slides}<SlideShow {...data} />{/key}
