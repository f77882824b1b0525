<script lang="ts">
  import LessonPage from '$lib/views/lesson/LessonPage.svelte';
  import type { PageProps } from './$types';

  let { data }: PageProps = $props();
</script>

{#key data.Prose}<LessonPage {...data} embedded />{/key}
