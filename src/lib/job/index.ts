// The one form of a job. Running one has entries of its own, since each brings much code with it:
// `run` for a device, `simulate` for the simulator, `background` for the simulator in a worker,
// and `trace` for a trace alone.
export { bufferName, initialContents, type Compiled } from './bind';
export { compileLaunch, compileWithNotes } from './compile';
export {
  cellsOf,
  cellsPerElement,
  describeBuffer,
  fillBuffer,
  MAX_CELLS,
  paddingOf,
  scalarsOf,
} from './fill';
export { isOfWords } from './fill-scalars';
export { compileFormula, evaluateFormula } from './formula';
export { kernelJob } from './from-kernel';
export * from './job';
export { frontEndForC, loadLanguages } from './languages';
export { boxesPerNumber, numbersPerElement, packNumbers, unpackNumbers, whiteOf } from './numbers';
export { prepareLaunch } from './prepare';
export { bufferSchema, jobSchema, launchSchema } from './schema';
export { settingsOf } from './simulation';
export type { SimulatedJob, SimulatedTurn, SimulationLimits } from './simulation';
export { formulaValue, resized, valueAt, withValueAt } from './sizes';
export { jobUpTo, MAX_TURNS, turnsOf, type Turn } from './turns';
