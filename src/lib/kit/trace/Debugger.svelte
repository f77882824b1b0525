<!-- The whole view of one simulation, less its code, which an editor beside it shows. -->
<script lang="ts">
  import { volume } from '$lib/compiler';
  import type { Schedule, Simulation } from '$lib/simulator';
  import { jobUpTo, type Job, type SimulatedTurn } from '$lib/job';
  import { untrack } from 'svelte';
  import Caption from '../player/Caption.svelte';
  import TransportBar from '../player/TransportBar.svelte';
  import JumpButtons from './JumpButtons.svelte';
  import CostDetail from './CostDetail.svelte';
  import Dots from './Dots.svelte';
  import FindingList from './FindingList.svelte';
  import { Inspector } from './inspector.svelte';
  import Legend from './Legend.svelte';
  import Machine from './Machine.svelte';
  import MemoryMap from './map/MemoryMap.svelte';
  import type { MachineLook } from './options';
  import RaceReplay from './RaceReplay.svelte';
  import OriginNote from './OriginNote.svelte';
  import OverlayChoice from './OverlayChoice.svelte';
  import PrintedText from './PrintedText.svelte';
  import PrivateMemory from './PrivateMemory.svelte';
  import { variablesIn } from './scene';
  import StageStrip from './StageStrip.svelte';
  import { sharesOrWaits } from './stops';

  interface Props {
    /** Of one launch, or of every turn of a job. */
    simulation: Simulation<ArrayBufferView> | readonly SimulatedTurn[];
    /** The job as first asked for, before any replay changed its schedule. */
    job: Job;
    look?: MachineLook;
    /** Asks for the same launch under a schedule that a replay found. */
    onschedule: (schedule: Schedule) => void;
    /** Says how much was checked, and whether it was sound. */
    reassure?: boolean;
    /** As for `FindingList`. */
    told?: string;
    /** Moves a new simulation from where it opens: its first finding, or else its first access. */
    open?: (inspector: Inspector) => void;
  }

  let { simulation, job, look, onschedule, reassure, told, open }: Props = $props();

  /** Fewer than in a lesson, so that all the panes fit a laptop's screen together. */
  const MOST_ITEMS_DRAWN = 32;

  /** For the editor beside it, which lights `lit` and reports the hovered line. */
  export const inspector = new Inspector({ simulation: () => simulation, stepsPerSecond: 1.25 });
  const { player } = inspector;
  const mostGroups = $derived(
    Math.min(8, MOST_ITEMS_DRAWN / volume(inspector.trace.workgroupSize)),
  );

  const { turns, turn } = $derived(inspector);
  // A replay takes the last launch of the job that it is given.
  const replayed = $derived(turns.length > 1 ? jobUpTo(job, turn) : job);

  $effect(() => {
    const faulty = Math.max(
      0,
      turns.findIndex(({ findings }) => findings.length > 0),
    );
    const { findings, trace } = turns[faulty];
    const firstAccess = trace.steps.site.findIndex((_, step) => sharesOrWaits(trace, step));
    untrack(() => {
      inspector.pickedCell = undefined;
      inspector.show(findings[0]?.step ?? firstAccess, faulty);
      open?.(inspector);
    });
  });
</script>

<div class={['debugger', { tiled: variablesIn(inspector.trace, 'workgroup').length > 0 }]}>
  <CostDetail {inspector} reveal />
  <FindingList {inspector} {reassure} {told}>
    {#snippet extra(finding)}
      {#if inspector.simulation.findings[finding].witnesses.length > 1}
        {#key replayed}
          <RaceReplay job={replayed} trace={inspector.trace} {finding} {onschedule} />
        {/key}
      {/if}
    {/snippet}
  </FindingList>
  <StageStrip {inspector} />
  <div>
    <TransportBar {player}>
      <JumpButtons {inspector} />
    </TransportBar>
    <Caption text={inspector.caption} playing={player.playing} />
  </div>
  <Machine {inspector} look={{ mostGroups, map: MemoryMap, dots: Dots, namesBelow: true, ...look }}>
    {#snippet tools()}<OverlayChoice {inspector} />{/snippet}
    <PrivateMemory {inspector} />
  </Machine>
  <PrintedText {inspector} />
  <Legend trace={inspector.trace} titled />
  <OriginNote {inspector} watchable />
</div>

<style>
  .debugger {
    --box-size: 1.8rem;
    --matrix-box-size: 1.35rem;
    --map-size: min(17rem, 20vw + 4.5rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-2);
  }
  /* Buffers and the tile under them share the height of one screen. */
  .tiled {
    --machine-gap: var(--space-1);
    --map-size: clamp(8rem, 50vh - 16rem, min(17rem, 20vw + 4.5rem));
  }
</style>
