<!-- Anybody's simulated job as a figure. -->
<script lang="ts">
  import { FigureOptions, usePlacement } from '$lib/kit';
  import { Dots, Inspector, MemoryMap, sharesOrWaits, TraceFigure } from '$lib/kit/trace';
  import { t } from '../messages';
  import type { Simulated } from '../ready';
  import { carriedBy, restoreViews, traceOptions } from './trace-link';

  let { simulated }: { simulated: Simulated } = $props();

  const LONGEST_TITLE = 120;
  const link = usePlacement()?.link ?? '';
  const title =
    new URLSearchParams(link.slice(1)).get('title')?.slice(0, LONGEST_TITLE) || t('kernel');
  const options = new FigureOptions(traceOptions());
  const inspector = new Inspector({ simulation: () => simulated.launches, opensAt: sharesOrWaits });
  restoreViews(link, inspector);
  const { code, memory, findings, costs } = $derived(options.values);
</script>

<TraceFigure
  {title}
  {inspector}
  {options}
  look={memory && {
    map: MemoryMap,
    dots: Dots,
    variables: simulated.stored.buffers,
    mostGroups: 2,
  }}
  lines={code ? undefined : false}
  findings={findings && 'verdict'}
  profile={costs}
  carried={() => `${new URLSearchParams({ title })}&${carriedBy(simulated.draft, inspector)}`}
/>
