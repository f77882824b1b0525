import type { Variable } from '$lib/compiler';
import {
  barrierFrom,
  cellName,
  EVENT,
  eventAt,
  itemsIn,
  lastTouch,
  readsBehind,
  stepCount,
  type CellAddress,
  type MemoryEvent,
  type Recording,
} from '$lib/simulator';
import type { SimulatedTurn } from '$lib/job';
import { SvelteMap } from 'svelte/reactivity';
import type { LineNote } from '../code/line-note';
import type { Meaning } from '../styles/meaning';
import { SteppedPlayer, type SteppedSetup } from '../player/stepped-player.svelte';
import { Cursors } from './cursors';
import { costText, lineCostsOf, type LineCost } from './line-costs';
import type { Overlay } from './map/touches';
import { t } from './messages';
import { narrate } from './narrate';
import { nextWrite } from './next-write';
import type { View } from './options';
import { siteAt } from './stops';
import { Timeline, type Place, type StepTest } from './timeline';
import { accessesOfLine, cellKey, sceneAt, type ItemAddress, type Scene } from './scene';

export interface InspectorSetup extends Omit<SteppedSetup, 'last' | 'opening' | 'haltsAt'> {
  /** Usually a `$derived` call of `simulate`, or for several launches, those of `simulateJob`. */
  simulation: () => Recording<ArrayBufferView> | readonly SimulatedTurn[];
  /** Keeps only some of the trace's steps as the player's; the others pass unseen. */
  stopsAt?: StepTest;
  /** Opens on the first stop that this accepts. */
  opensAt?: StepTest;
}

/** Where a picked cell's value comes from. */
export interface Origin {
  cell: CellAddress;
  write?: MemoryEvent;
  reads: MemoryEvent[];
  /** More than `reads.length` when there were too many to list. */
  readCount: number;
}

const MOST_READS_SHOWN = 2048;

/** A reader's place in a simulation, and what they have picked. Create it as a component starts. */
export class Inspector {
  readonly player: SteppedPlayer;
  pickedItem = $state.raw<ItemAddress>();
  pickedCell = $state.raw<CellAddress>();
  hoveredCell = $state.raw<CellAddress>();
  hoveredLine = $state<number>();
  /** Lines at which playing stops. */
  breakpoints = $state.raw<readonly number[]>([]);
  overlay = $state<Overlay>('values');
  /** How the reader has chosen to see each buffer or variable, by name. */
  readonly views = new SvelteMap<string, View>();
  /** Why a search went nowhere, and the step that it began at. */
  #miss = $state.raw<{ step: number; text: string }>();
  /** Kept by line and measure, so that the same cost stays on show when the kernel is run again. */
  #pickedCost = $state.raw<Pick<LineCost, 'line' | 'measure'>>();

  readonly #setup: InspectorSetup;

  /** One for each launch that ran. */
  readonly turns: readonly (Recording<ArrayBufferView> & Partial<SimulatedTurn>)[] = $derived.by(
    () => [this.#setup.simulation()].flat() as SimulatedTurn[],
  );
  readonly timeline = $derived.by(
    () =>
      new Timeline(
        this.turns.map(({ trace }) => trace),
        this.#setup.stopsAt,
      ),
  );
  readonly #place = $derived.by(() => this.timeline.placeOf(this.player.step));
  /** The position in `turns` of the launch on show. */
  readonly turn = $derived(this.#place.turn);
  readonly simulation = $derived(this.turns[this.turn]);
  readonly trace = $derived(this.simulation.trace);
  readonly #cursors = $derived(new Cursors(this.trace));

  /** Steps of that launch's trace done so far. */
  readonly position = $derived(this.#place.position);
  readonly scene: Scene = $derived(
    sceneAt(this.#cursors.near(this.position), this.position, this.simulation.findings),
  );
  readonly caption = $derived.by(() => {
    const { turns, turn, position } = this;
    if (this.#miss?.step === this.player.step) return this.#miss.text;
    const sentence = narrate(this.trace, position, turn < turns.length - 1);
    if (turns.length === 1) return sentence;
    const [one, other] = (position === 0 && turns[turn - 1]?.turn?.swap) || [];
    const where = { sentence, turn: turn + 1, count: turns.length };
    return one && other ? t('afterSwap', { ...where, one, other }) : t('inTurn', where);
  });

  /** The work-item whose private memory is on show: the picked one, else one that just ran. */
  readonly focus: ItemAddress = $derived.by(() => {
    const { trace, position, pickedItem, scene } = this;
    const [x, y, z] = trace.workgroupSize;
    const exists = trace.groups.some(({ index }) => index === pickedItem?.group);
    if (pickedItem && exists && pickedItem.item < x * y * z) return pickedItem;
    if (scene.group === undefined) return { group: trace.groups[0]?.index ?? 0, item: 0 };
    const [item] = itemsIn(trace, position - 1, trace.steps.active[position - 1]);
    return { group: scene.group, item };
  });

  readonly #originWrite = $derived.by(() => {
    const { trace, pickedCell } = this;
    if (!pickedCell || !trace.variables.includes(pickedCell.variable)) return undefined;
    return (
      lastTouch(trace, pickedCell, this.position) ?? lastTouch(trace, pickedCell, stepCount(trace))
    );
  });

  readonly origin: Origin | undefined = $derived.by(() => {
    const { trace, pickedCell: cell } = this;
    if (!cell || !trace.variables.includes(cell.variable)) return undefined;
    if (this.#originWrite === undefined) return { cell, reads: [], readCount: 0 };
    const all = readsBehind(trace, this.#originWrite);
    const reads = all.slice(0, MOST_READS_SHOWN).map((event) => eventAt(trace, event));
    return { cell, write: eventAt(trace, this.#originWrite), reads, readCount: all.length };
  });

  /** Keys of the cells that feed the picked cell, or that the hovered line touches. */
  readonly related: ReadonlySet<string> = $derived.by(() => {
    const { trace, hoveredLine, origin } = this;
    const events = hoveredLine ? accessesOfLine(trace, hoveredLine, this.position) : origin?.reads;
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- replaced whole, never changed
    return new Set(events?.map(cellKey));
  });

  /** Lines to light: the one that last touched the hovered cell, else the current one. */
  readonly lit: Record<number, Meaning> = $derived.by(() => {
    const { trace, hoveredCell } = this;
    const touch =
      hoveredCell && lastTouch(trace, hoveredCell, this.position, EVENT.reads | EVENT.writes);
    if (touch === undefined) return this.scene.lit;
    const { at, kind } = eventAt(trace, touch);
    return { [at.line]: kind === 'read' ? 'read' : 'write' };
  });

  readonly lineCosts = $derived(lineCostsOf(this.simulation));
  readonly cost = $derived(
    this.lineCosts.find(
      ({ line, measure }) =>
        line === this.#pickedCost?.line && measure === this.#pickedCost.measure,
    ),
  );
  /** The costs, as a pane of code shows them. */
  readonly notes: LineNote[] = $derived(
    this.lineCosts.map((cost) => ({
      line: cost.line,
      text:
        cost.measure === 'conflicts' ? t('conflictsBrief', { count: cost.count }) : costText(cost),
      label: t('costOfLine', { line: String(cost.line), cost: costText(cost) }),
      urgent: cost.wasteful,
      picked: cost === this.cost,
      onpick: () => this.pickCost(cost === this.cost ? undefined : cost),
    })),
  );

  constructor(setup: InspectorSetup) {
    this.#setup = setup;
    $effect(() => this.#cursors.spread());
    const start = { turn: 0, position: 0 };
    const opening = setup.opensAt && this.timeline.find(start, 1, setup.opensAt);
    this.player = new SteppedPlayer({
      ...setup,
      last: () => this.timeline.last,
      opening: opening && this.timeline.stepAt(opening),
      haltsAt: (count) => {
        const place = this.breakpoints.length > 0 && this.#breakpointFrom(1, count);
        return place ? this.timeline.stepAt(place) : undefined;
      },
    });
  }

  /** Shows a step of a launch's trace, with its values travelling. */
  show(step: number, turn = this.turn): void {
    this.pickedItem = undefined;
    this.player.seek(this.timeline.stepAt({ turn, position: step + 1 }), { glide: true });
  }

  toTurn(turn: number): void {
    this.player.seek(this.timeline.starts[turn]);
  }

  /** The name of a variable's buffer in the job, or its own if it has none. */
  nameOf({ name, binding = -1 }: Variable): string {
    const named = this.simulation.names?.get(binding);
    // Buffers that were given as a list are only numbered.
    return named === undefined || /^\d+$/.test(named) ? name : named;
  }

  #breakpointFrom(direction: 1 | -1, within?: number): Place | undefined {
    const { breakpoints } = this;
    const isMarked: StepTest = (trace, step) => breakpoints.includes(siteAt(trace, step).line);
    return this.timeline.find(this.#place, direction, isMarked, within);
  }

  #go(place: Place | undefined, text: string): void {
    this.#miss = place ? undefined : { step: this.player.step, text };
    if (place) this.player.seek(this.timeline.stepAt(place), { glide: true });
  }

  toBreakpoint(direction: 1 | -1): void {
    this.#go(this.#breakpointFrom(direction), t(direction > 0 ? 'noneLater' : 'noneEarlier'));
  }

  /** Runs on until the picked cell is next written. */
  toNextWrite(): void {
    const { pickedCell: cell } = this;
    if (!cell) return;
    const found = nextWrite(this.timeline, this.turns, this.#place, cell);
    this.#go(found, t('noLaterWrite', { cell: cellName(cell.variable, cell.cell) }));
    this.pickedCell = found?.cell ?? cell;
  }

  /** With nothing given, it clears the choice. */
  pickCost(cost?: Pick<LineCost, 'line' | 'measure'>): void {
    this.#pickedCost = cost;
  }

  toBarrier(direction: 1 | -1): void {
    const position = barrierFrom(this.trace, this.position, direction);
    const step = this.timeline.stepAt({ turn: this.turn, position }, direction);
    // At an end of one launch, it goes on into the next.
    this.player.seek(step === this.player.step ? step + direction : step);
  }
}
