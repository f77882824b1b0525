// The default search: a survey, differential evolution on a pyramid, and a judge of what they find.
import { Timeline, type Device, type RunControl } from '$lib/runtime';
import { randomStream } from '$lib/runtime/random';
import { lastSnapshot, type HostProgram, type Snapshot } from '../host';
import { t } from '../messages';
import { parseOptions } from '../options';
import { withCommunicator } from '../with-communicator';
import { checkPair } from './checks';
import { Judge } from './judge';
import { FEWEST_ISLANDS, look, type RegistrationStep } from './look';
import { mutualInformation } from './mutual-information';
import type { Scene } from './objective';
import { registrationOptions, type ImagePair, type RegistrationOptions } from './options';
import { polish } from './polish';
import { betweenLevels, betweenOriginals } from './pyramid';
import type { Matrix } from './reference';
import { pyramid, sceneOf } from './scenes';
import { FIRST_SURVEY, SECOND_SURVEY, STAGES, type SurveyPlan } from './stages';
import { survey } from './survey';
import { windowComparer } from './windows';

export interface RegistrationSnapshot extends Snapshot, RegistrationStep {
  /** Every generation of the first look so far, out of `totalSteps`. */
  trail: RegistrationStep[];
  totalSteps: number;
  /** Every candidate now. */
  population: Matrix[];
  /** The first look's match was in doubt, so a wider search is under way or has been made. */
  secondLook?: boolean;
  /** In the last snapshot only: plain mutual information at `matrix`, over every pixel. */
  mi?: number;
  /** In the last snapshot only: whether the match should be checked by eye. */
  doubtful?: boolean;
}

/** The judge sees the images at about this many pixels a side. */
const JUDGED_SIDE = 200;
// These four were set on warps of satellite and MRI pairs and on pairs of unrelated images.
/** With less evidence than this, the first look may have missed altogether. */
const FOUND = 32;
/** With less, a match may be right in the middle and wrong at the corners. */
const CLEAR = 55;
/**
 * With less after a closer look, which adds more measures, a match is doubtful. A larger image
 * needs more, since its corners lie further from whatever matched.
 */
const believed = ({ fixed }: Scene): number => 11 * fixed.pixels.length ** 0.25;
/** Luck alone reaches nearly this share of that, so below it the judge's choice means nothing. */
const CHANCE = 0.5;

/** The rest of the progress is kept for a second look. */
const FIRST_SHARE = 0.9;
/** The runners-up that are weighed even beside a strong match, to notice a repeating pattern. */
const RIVALS = 2;
const SECOND_LEADS = 40;
/** The share of a typical window's variance that the finish takes to be noise. */
const FINISH_NOISE = 0.012;

/** Finds the affine map that aligns a pair. */
export async function* registration(
  device: Device,
  options: RegistrationOptions & ImagePair,
  { timeline = new Timeline(), ...rest }: RunControl = {},
): HostProgram<RegistrationSnapshot> {
  const { bins, ...given } = parseOptions(registrationOptions, options);
  const { fixed, moving } = options;
  checkPair(options);
  const control = { ...rest, timeline };
  const random = randomStream(given.seed);
  const sides = STAGES.map(({ side }) => side);
  const [judged, largest] = await pyramid(
    sceneOf(options),
    [JUDGED_SIDE, Math.max(...sides)],
    true,
  );
  const scenes = await pyramid(largest, sides);
  const totalSteps = STAGES.reduce((sum, { generations }) => sum + generations + 1, 0);
  const surveyed = (plan: SurveyPlan, count: number): Promise<Matrix[]> =>
    withCommunicator(device, control, (comm) =>
      survey(comm, judged, plan, Math.max(FEWEST_ISLANDS, given.effort * count)),
    );
  const warnings = [...(fixed.notes ?? []), ...(moving.notes ?? [])];

  let latest!: RegistrationSnapshot;
  let finds: Matrix[] = [];
  const leads = [given.start, ...(await surveyed(FIRST_SURVEY, STAGES[0].islands))];
  for await (const now of look(device, control, scenes, { ...given, leads, random })) {
    const { trail, population } = now;
    const progress = (FIRST_SHARE * trail.length) / totalSteps;
    finds = now.finds;
    latest = {
      ...trail[trail.length - 1],
      progress,
      trail,
      totalSteps,
      population,
      warnings,
      timeline,
    };
    yield latest;
  }
  const judge = new Judge(judged, random, control.signal);
  await judge.weigh([latest.matrix, ...finds.slice(1, 1 + RIVALS)]);
  const strength = judge.strength();

  if (strength < FOUND) {
    yield (latest = { ...latest, secondLook: true });
    // DE's score can lead away from a good lead, so the first leads are weighed too.
    const more = await surveyed(SECOND_SURVEY, SECOND_LEADS);
    await judge.weighRough([...finds.slice(1 + RIVALS), ...leads, ...more]);
    yield (latest = { ...latest, progress: (1 + FIRST_SHARE) / 2 });
  }
  const isClear = strength >= CLEAR;
  if (!isClear) await judge.lookCloser();

  const belief = isClear ? 1 : judge.strength() / believed(judged);
  // Radar's speckle shares no fine detail with a photograph, but mutual information still finds it.
  let { matrix } = latest;
  if (belief >= CHANCE) {
    // A closer look at every pixel has already done better than the finish would.
    const isFinished = !isClear && judged.fixed === largest.fixed;
    matrix = isFinished ? judge.best : await finish(largest, judge.best);
  }
  const doubtful = judge.hasRival || belief < 1;
  const measured = { fixed, moving, matrix, bins };
  const { mi } = await lastSnapshot(mutualInformation(device, measured, control));
  yield {
    ...latest,
    matrix,
    progress: 1,
    mi,
    doubtful,
    warnings: warnings.concat(doubtful ? t('doubtfulMatch') : []),
  };
}

/** The smallest windows, on the most pixels, give the last fraction of a pixel. */
async function finish({ fixed, moving }: Scene, match: Matrix): Promise<Matrix> {
  const compare = windowComparer(fixed, moving, 1, FINISH_NOISE);
  const map = await polish(compare, fixed, betweenLevels(match, fixed, moving));
  return betweenOriginals(map, fixed, moving);
}
