/**
 * Modules that nearly always load together. Left alone, the bundler makes a hundred tiny chunks for
 * a lesson, which compress badly and each cost a request. A group also takes whatever its modules
 * import, unless an earlier group has it, so the lower layers come first.
 */
const TOGETHER = {
  // Workers run these too, so they come before any group that needs a page.
  text: [
    'src/lib/text/(catalogue|kernel-language|locale)',
    'src/lib/runtime/recent',
    'src/lib/workers/countdown',
  ],
  threads: [
    'node_modules/comlink/',
    'src/lib/workers/(lifeline|from-chunks)',
    'src/lib/runtime/spans',
  ],
  ir: [
    'src/lib/compiler/ir/(launch|operations|padding|reflect|signatures|types|uniformity|views|walk)',
    'src/lib/compiler/lower/(builder|control|memory|warps)',
  ],
  javascript: ['src/lib/compiler/(runner|lower/streamline|ir/simplify)'],
  cpu: ['src/lib/runtime/cpu/worker'],
  traces: [
    'src/lib/compiler/ir/(format|texels)',
    'src/lib/simulator/(cursor|memory-sizes|origins|trace|words)\\.ts',
  ],
  warnings: ['src/lib/simulator/launch-warnings'],
  recorder: ['src/lib/simulator/(trace-only|launch)\\.ts'],
  simulator: ['src/lib/simulator/simulate\\.ts'],
  simulating: ['src/lib/simulator/worker'],
  // A worker's own chunk must hold nothing that a page needs sooner, or the page loads all of it.
  format: ['src/lib/exercises/kernel/format'],
  grading: ['src/lib/exercises/kernel/worker'],

  framework: [
    'node_modules/(svelte|valibot)/',
    '@sveltejs/kit/src/runtime/app/',
    'src/lib/text/(?!typed-table|checksum)',
    'src/lib/runtime/(select|errors|random|recover|messages/)',
    'src/lib/script/index',
    'src/lib/exercises/progress',
    'src/lib/workers/breathe',
    'src/lib/kit/(code|messages|options|page|player)/',
    'src/lib/kit/drawing/(?!CellGrid|Outline)',
    'src/lib/kit/embed/EmbedButton',
    'src/lib/kit/(controls|figure)/(?!CopyField|FileDrop|transfer|TableReadings|OtherVersions|own-files)',
    'src/lib/features/course/(PartSlot|messages/|lessons/(part-files|paths))',
    'src/lib/features/site/(PageHead|ErrorPage|SiteFrame|offline)',
  ],
  cells: ['src/lib/kit/drawing/(CellGrid|Outline)'],
  prose: ['src/lib/features/course/(prose/|context|LessonPage|LessonEnd|lessons/with-prose)'],
  exercise: [
    'src/lib/exercises/(draw|numeric|target)\\.ts',
    'src/lib/exercises/views/(ExerciseFrame|kinds/(numeric|target)/)',
  ],
  host: [
    'src/lib/runtime/(communicator|device|kernel|plan|queue|shape|tile|timeline|bound-array)',
    'src/lib/workloads/(host|options|with-communicator|messages/)',
    'src/lib/kit/timings/(?!RaceFigure|side-option)',
    'kernels/de/random',
  ],
  wgsl: ['src/lib/compiler/front/wgsl/', 'src/lib/runtime/compile'],
  job: ['src/lib/job/(bind|job|simulation|turns|compile-c)\\.ts'],
  compile: ['src/lib/job/compile\\.ts'],
  prepare: ['src/lib/job/(fill|numbers|prepare|sizes)\\.ts'],
  trace: ['src/lib/kit/trace/(TraceFrame|inspector|stops|options|excerpt)'],
  machine: ['src/lib/kit/trace/TraceFigure'],
  editor: ['src/lib/kit/editor/(Editor|ProblemNotice|checked)\\.svelte'],
  answer: [
    'src/lib/exercises/kernel/(lesson|fills)\\.ts',
    'src/lib/exercises/views/kinds/kernel/View',
  ],
  checking: ['src/lib/exercises/kernel/(interface|limits|plan)\\.ts'],
  files: ['src/lib/files/index', 'src/lib/kit/(controls/FileDrop|figure/own-files)'],
  simulate: ['src/lib/job/simulate\\.ts'],
  run: ['src/lib/job/run\\.ts', 'src/lib/workloads/race'],
  grids: ['src/lib/kit/trace/MemoryGrids'],
  // These lessons have many small figures that all need the same things.
  patterns: ['kernels/patterns/', 'lessons/06-stencil/(figures/(Picture|PhotoDrop)|model/photo)'],
  layer: ['kernels/stencil/layer\\.wgsl'],
  stencil: ['kernels/stencil/index', 'lessons/06-stencil/(messages/|model/(runs|weights))'],
  stencilTraces: ['lessons/06-stencil/figures/(window|borders|halo|two-passes)\\.'],
  scan: ['kernels/scan/', 'lessons/07-scan/messages/'],
  scanTraces: ['lessons/07-scan/figures/(doubling|tree|work-and-span|across-groups|compacting)\\.'],
  attention: ['kernels/attention/', 'lessons/08-attention/messages/'],
  attentionTraces: ['lessons/08-attention/figures/(three-launches|overflow|online|tiles)\\.'],
  synthesis: ['src/lib/job/circuit', 'src/lib/hardware/hls/(area|report|technology)'],
  circuit: ['src/lib/kit/circuit/(CircuitFigure|LoopTable|live-circuit)'],
  design: ['src/lib/exercises/circuit/index', 'src/lib/exercises/views/kinds/circuit/View'],
  plot: ['src/lib/kit/plot/Plot'],
  search: ['kernels/de/', 'src/lib/workloads/de/(batches|draws|search)'],
  registration: ['src/lib/workloads/registration/(align|published|warp)'],
  // The lesson's prose and exercises need these, and none of its figures.
  registrationFacts: [
    'lessons/11-registration/(messages/|model/numbers|timings/registration-cost\\.json)',
  ],
  aligning: [
    'lessons/11-registration/figures/(overlay|by-hand|two-scores|closing-in|stage-times)\\.',
  ],
  lms: ['kernels/lms/', 'src/lib/workloads/lms/index'],
  evolution: ['kernels/evolution/', 'src/lib/workloads/evolution/index'],
};

export const chunkGroups = Object.entries(TOGETHER).map(([name, paths], index, all) => ({
  name,
  // On Windows the bundler's paths have backslashes.
  test: new RegExp(paths.join('|').replaceAll('/', String.raw`[\\/]`)),
  priority: all.length - index,
}));
