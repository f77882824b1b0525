// What the workloads share. Each folder here is a module with an index of its own.
export { medianMs, medianRun, type Experiment, type Recordings } from './experiment';
export { lastSnapshot, type HostProgram, type RunContext, type Snapshot } from './host';
export { kernelTimes, launchMs, queuedMs } from './launch-time';
export { withCommunicator } from './with-communicator';
export { msOf, race, type Entrant, type Lap } from './race';
export { flag, InputError, oneOf, parseOptions, wholeNumber } from './options';
