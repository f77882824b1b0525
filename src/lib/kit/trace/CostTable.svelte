<script lang="ts">
  import { formatNumber } from '$lib/text/locale';
  import { CELL_BYTES } from '$lib/compiler';
  import { CACHE_BYTES, modelFor, SECTOR_BYTES, type Simulation } from '$lib/simulator';
  import { formatValue } from '$lib/text/format';
  import Provenance from '../controls/Provenance.svelte';
  import { t } from './messages';
  import { withTerms } from './words';

  let { simulation }: { simulation: Simulation<ArrayBufferView> } = $props();
  const { trace, costs, coverage } = $derived(simulation);

  const model = $derived(modelFor(trace));
  const rows = $derived.by(() => {
    return [
      [t('costGlobal'), t('costPair', { reads: costs.globalReads, writes: costs.globalWrites })],
      [
        t('costGroup', withTerms(trace)),
        t('costPair', { reads: costs.workgroupReads, writes: costs.workgroupWrites }),
      ],
      [t('costSectors'), t('costPair', { reads: costs.loadSectors, writes: costs.storeSectors })],
      [t('costMissed'), formatNumber(costs.missedSectors)],
      [t('costTransactions'), formatValue(costs.transactions / (costs.globalRequests || 1))],
      [t('costConflicts'), formatNumber(costs.bankConflicts)],
      [t('costCollisions'), formatNumber(costs.atomicCollisions)],
      [t('costBranches'), t('costOf', { part: costs.divergentBranches, whole: costs.branches })],
      [t('costLanes', withTerms(trace)), formatNumber(costs.laneUse, { style: 'percent' })],
      [t('costWork'), t('costPair', { reads: costs.work, writes: costs.span })],
      [t('costIntensity'), formatValue(costs.operationsPerByte)],
    ];
  });
</script>

<dl>
  {#each rows as [name, value] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  {/each}
</dl>
<p>
  <Provenance kind="modelled" />
  {t(
    'costModel',
    withTerms(trace, {
      count: coverage.checked,
      width: trace.schedule.warpWidth,
      sector: SECTOR_BYTES,
      bytes: model.segmentCells * CELL_BYTES,
      banks: model.banks,
      cache: CACHE_BYTES / 1024,
    }),
  )}
</p>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    column-gap: var(--space-5);
    margin: 0;
    font: var(--text-sm) / 1.9 var(--font-sans);
  }
  div {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    border-bottom: 1px solid var(--rule);
  }
  dd {
    margin: 0;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    white-space: nowrap;
  }
  p {
    margin: var(--space-2) 0 0;
    color: var(--ink-soft);
    font: var(--text-xs) / 1.6 var(--font-sans);
  }
</style>
