// Reading a report or a trace. Making one needs far more code, so that has entries of its own: `run`
// checks and simulates on this thread, `background` does so in a worker, and `trace-only` records.
export { costsOf, modelFor, requestsAt } from './costs';
export { barrierFrom, Cursor, type ItemState } from './cursor';
export type { Finding, FindingKind } from './findings';
export { launchWarnings } from './launch-warnings';
export { CACHE_BYTES, SECTOR_BYTES } from './memory-sizes';
export { lastTouch, readsBehind, type CellAddress } from './origins';
export type { Replay } from './replay';
export type * from './report';
export { cellName, cellsPerBox, scalarAt } from './scalars';
export { orderGroups, type Schedule } from './schedule';
export type { Recording, Simulation, SimulationSettings } from './simulate';
export * from './trace';
export { wordsOf } from './words';
