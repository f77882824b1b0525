/** What a figure needs to play a kernel in the simulator. See docs/contributing/figures.md. */
export {
  costsOf,
  eventsAt,
  eventsOn,
  itemsIn,
  requestsAt,
  stepCount,
  type Costs,
  type MemoryEvent,
  type Simulation,
  type Trace,
} from '$lib/simulator';
export { jobOf, kernelJob } from '$lib/job';
export { simulate, simulateJob } from '$lib/job/simulate';
export { default as Dots } from './Dots.svelte';
export { excerpt } from './excerpt';
export { Inspector } from './inspector.svelte';
export { default as Machine } from './Machine.svelte';
export { default as MemoryGrids, type MemoryGrid } from './MemoryGrids.svelte';
export { default as MemoryMap } from './map/MemoryMap.svelte';
export { OVERLAYS } from './map/touches';
export { MOST_COLUMNS, VIEWS, type MachineLook } from './options';
export { atCode, sharesOrWaits, siteAt } from './stops';
export { default as TraceFigure } from './TraceFigure.svelte';
export { default as TraceFrame } from './TraceFrame.svelte';
export { default as CostTable } from './CostTable.svelte';
export { default as Debugger } from './Debugger.svelte';
export { variablesIn } from './scene';
