import { volume, type Program } from '$lib/compiler';
import type { Finding } from '../findings';
import { launchWarnings } from '../launch-warnings';
import { prepareLaunch, type Launch } from '../launch';
import type { CheckSettings, Coverage, Report } from '../report';
import { orderGroups } from '../schedule';
import { uncheckedRunner } from '../unchecked';
import { Checker } from './checker';
import { t } from './messages';

/** A few seconds of checking. */
export const CHECK_BUDGET = 100_000_000;
/** The share of the budget that the first groups of a long launch get. The last ones get the rest. */
const FIRST_SHARE = 0.75;
const MOST_SHADOW_BYTES = 512 * 2 ** 20;
/** Stamps are 32-bit integers, and the last group needs room too. */
const MOST_TIME = 2 ** 30;
/** Starting a group takes about as long as this many steps, and one more for every so many cells. */
const [STEPS_TO_START, CELLS_A_STEP] = [50, 64];
/** A seed shuffles the groups only if there are no more than this. */
const MOST_SHUFFLED = 65_536;

/** Checks groups in order. Once it is plain that not all will fit the budget, it skips to the last. */
function checkGroups(program: Program, launch: Launch, checker: Checker, budget: number): Coverage {
  const { faults, schedule } = launch;
  const groups = volume(launch.workgroups);
  const shuffles = schedule.seed !== 0 && groups <= MOST_SHUFFLED;
  const order = shuffles ? orderGroups([...Array(groups).keys()], schedule) : undefined;
  const runUnchecked = uncheckedRunner(program, launch);
  const perGroup = STEPS_TO_START + checker.resetCells / CELLS_A_STEP;
  let checked = 0;
  const check = (group: number): void => {
    if (!faults.stopped) checker.run(group);
    if (!faults.stopped) checked++;
  };

  for (let position = 0; position < groups && !faults.stopped; position++) {
    const spent = Math.max(
      (checker.tally.work + checked * perGroup) / budget,
      checker.shadowBytes / MOST_SHADOW_BYTES,
      checker.clock.now / MOST_TIME,
    );
    if (spent > FIRST_SHARE) {
      const affordable = Math.max(1, Math.floor(((1 - spent) / spent) * checked));
      const resume = Math.max(position, groups - affordable);
      if (!order) runUnchecked(position, resume);
      for (const group of order?.slice(position, resume) ?? [])
        if (group === 0 || group === groups - 1) check(group);
        else runUnchecked(group, group + 1);
      position = resume;
    }
    check(order?.[position] ?? position);
  }
  const gap = faults.stopped ? 'stopped' : checked < groups ? 'too-large' : undefined;
  if (gap !== 'too-large') return { groups, checked, gap };
  return {
    groups,
    checked,
    gap,
    note: t('partlyChecked', launch.wording.with({ checked, total: groups })),
  };
}

/** A read that races with its cell's first write may also come too early. The race is the cause. */
function withoutEchoes(findings: Finding[]): Finding[] {
  const racing = findings.flatMap(({ kind, witnesses }) => (kind === 'race' ? witnesses : []));
  return findings.filter(
    ({ kind, start }) => kind !== 'uninitialised' || !racing.some(({ at }) => at.start === start),
  );
}

/** Checks a launch that has been prepared, in place on its buffers. */
export function checkLaunch<T extends ArrayBufferView>(
  program: Program,
  launch: Launch<T>,
  settings: CheckSettings<T>,
): Report<T> {
  const { buffers, faults, wording } = launch;
  const checker = new Checker(program, launch);
  const budget =
    settings.workLimit === undefined ? (settings.checkBudget ?? CHECK_BUDGET) : Infinity;
  const coverage = checkGroups(program, launch, checker, budget);
  const findings = withoutEchoes(faults.findings.list());

  const { refusal, subgroupSize } = program;
  const { groups, gap, note } = coverage;
  const warnings = launchWarnings(program, settings);
  if (refusal)
    warnings.unshift(
      t('refused', wording.with({ line: String(refusal.line), reason: refusal.reason })),
    );
  warnings.push(...checker.incidents.warnings.values());
  // After a finding, gaps in the output are more likely its effect than a second mistake.
  warnings.push(
    ...checker.usage.list(groups > 0 && !gap && findings.length === 0, settings.guessedLengths),
  );
  if (note) warnings.push(note);

  const { tally, incidents } = checker;
  const profile = { costs: tally.costs(), samples: tally.samples() };
  return {
    buffers,
    findings,
    warnings,
    coverage,
    ...profile,
    output: incidents.output,
    refusal,
    subgroupSize,
  };
}

/** Runs a launch and says what is wrong with it and what it costs. It records no trace. */
export const checkProgram = <T extends ArrayBufferView>(
  program: Program,
  settings: CheckSettings<T>,
): Report<T> => checkLaunch(program, prepareLaunch(program, settings), settings);
