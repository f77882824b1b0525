<script lang="ts">
  import {
    choice,
    FigureFrame,
    FigureOptions,
    formatFixed,
    integer,
    range,
    toggle,
  } from '$lib/kit';
  import { compose, cornerError, IDENTITY, invert, type Matrix } from '$lib/workloads/registration';
  import { onDestroy, untrack } from 'svelte';
  import { imageFiles } from './image-slots';
  import { OwnAlignment } from './own-alignment.svelte';
  import { t } from '../messages';
  import { hideWarp, type Problem } from '../model/own-images';
  import { matrixOf, named, POSE_KEYS, poseOf } from '../model/pose';
  import { setPose } from './set-pose';
  import { VIEWS } from '../model/overlays';
  import Answer from './Answer.svelte';
  import HandPad from './HandPad.svelte';
  import ImageOverlay from './ImageOverlay.svelte';
  import ImageSlot from './ImageSlot.svelte';

  const percent = { min: -100, max: 100, step: 0.5, default: 0, folded: true };
  const options = new FigureOptions({
    view: choice({ label: t('view'), values: VIEWS, default: 'colours', name: (view) => t(view) }),
    swipe: range({ label: t('swipeAt'), min: 0, max: 100, default: 50 }),
    degrees: range({ label: t('turn'), min: -180, max: 180, default: 0 }),
    scale: range({ label: t('zoom'), min: 0.2, max: 5, step: 0.01, default: 1 }),
    across: range({ label: t('acrossPercent'), ...percent }),
    down: range({ label: t('downPercent'), ...percent }),
    warp: integer({ label: t('hiddenWarp'), min: 1, max: 9999, default: 1 }),
    negative: toggle({ label: t('makeNegative'), default: false, folded: true }),
    effort: choice({
      label: t('effort'),
      values: [0.05, 0.25, 0.5, 1, 2, 4],
      default: 1,
      slider: true,
      folded: true,
    }),
    seed: integer({ label: t('seed'), min: 1, max: 9999, default: 1, folded: true }),
  });
  const { view, swipe, warp, negative, seed, effort, across, down } = $derived(options.values);
  const alignment = new OwnAlignment();
  onDestroy(() => alignment.cancel());

  const problem: Problem | undefined = $derived.by(() => {
    const [fixed, moving] = [alignment.fixed?.image, alignment.moving?.image];
    if (!fixed || !moving) return undefined;
    return alignment.isPair ? { fixed, moving } : hideWarp(fixed, moving, warp, negative);
  });
  const posed = $derived.by(() => {
    if (!problem) return undefined;
    const { width, height } = problem.fixed.original;
    const pose = { ...options.values, across: (across * width) / 100, down: (down * height) / 100 };
    return matrixOf(pose, problem.fixed.original, problem.moving.original);
  });
  /** What the sliders cannot give of an alignment that was found: its shear, and parts of a stop. */
  let remainder = $state.raw<{ problem: Problem; matrix: Matrix }>();
  const carried = $derived(remainder?.problem === problem ? remainder?.matrix : undefined);
  const start = $derived(posed && compose(carried ?? IDENTITY, posed));

  let byHand = $state(true);
  const found = $derived(alignment.found?.problem === problem ? alignment.found : undefined);
  const shown = $derived(byHand || alignment.running ? undefined : found);
  const movable = $derived(!shown && !alignment.running);
  $effect(() => {
    if (alignment.running && alignment.running.problem !== problem) alignment.cancel();
  });

  // A hand alignment belongs to the files that it was made for, whichever bands are on show.
  const files = $derived(alignment.isOwn && [alignment.fixed?.file, alignment.moving?.file]);
  let posedFor: typeof files | undefined;
  $effect(() => {
    if (imageFiles.restoring) return;
    posedFor ??= files;
    const same =
      files === posedFor ||
      (files && posedFor && files[0] === posedFor[0] && files[1] === posedFor[1]);
    posedFor = files;
    if (!same) untrack(resetPose);
  });

  function search(): void {
    byHand = false;
    if (problem && start) alignment.search(problem, { start, seed, effort });
  }

  /** Hands the alignment that was found to the sliders, so that the picture does not move. */
  function moveByHand(): void {
    byHand = true;
    if (!found) return;
    const { fixed, moving } = found.problem;
    const { width, height } = fixed.original;
    const pose = poseOf(found.matrix, fixed.original, moving.original);
    setPose(options, {
      ...pose,
      across: (100 * pose.across) / width,
      down: (100 * pose.down) / height,
    });
    if (posed) remainder = { problem: found.problem, matrix: compose(found.matrix, invert(posed)) };
  }

  function resetPose(): void {
    remainder = undefined;
    setPose(options, { across: 0, down: 0, degrees: 0, scale: 1 });
  }

  const caption = $derived.by(() => {
    if (!problem) return t('waiting');
    if (alignment.running)
      return t(alignment.running.secondLook ? 'ownSecondLook' : 'ownSearching');
    if (!shown) return t(carried ? 'ownByHand' : 'ownReady');
    const { mi = 0, seconds, backend, matrix } = shown;
    const done = t('ownDone', {
      mi: formatFixed(mi, 3),
      seconds: formatFixed(seconds, 1),
      device: t(`${backend}Device`),
    });
    if (!problem.truth) return done;
    const { width, height } = problem.fixed.original;
    return `${done} ${t('distance', { off: formatFixed(cornerError(matrix, problem.truth, width, height), 2) })}`;
  });
  const hide = $derived([...(view === 'swipe' ? [] : ['swipe']), ...(movable ? [] : POSE_KEYS)]);
</script>

<FigureFrame
  title={t('ownTitle')}
  {caption}
  {options}
  {hide}
  own={imageFiles}
  replaced={alignment.isPair ? ['warp', 'negative'] : []}
  results={() =>
    found ? [{ ...named(found.matrix), mi: found.mi, doubtful: String(found.doubtful) }] : []}
>
  <div class="panes">
    <div class="side" data-controls>
      <ImageSlot {alignment} role="fixed" />
      <ImageSlot {alignment} role="moving" />
      {#if alignment.isOwn}
        <div class="buttons">
          {#if alignment.isPair}<button
              type="button"
              class="quiet"
              onclick={() => alignment.swap()}
            >
              {t('swap')}
            </button>{/if}
          <button type="button" class="quiet" onclick={() => alignment.clear()}>
            {t('startAgain')}
          </button>
        </div>
      {/if}
    </div>
    <div class="side main">
      <ImageOverlay
        pair={problem}
        matrix={alignment.running?.matrix ?? shown?.matrix ?? start}
        fixedName={t('fixed')}
        movingName={t('moving')}
        {view}
        swipe={swipe / 100}
        longestSide={movable || alignment.running ? 480 : 900}
      >
        {#if movable}
          <HandPad
            pose={options.values}
            onpose={(pose) => setPose(options, pose)}
            span={[100, 100]}
            nudge={0.5}
          />
        {/if}
      </ImageOverlay>
      <div class="buttons" data-controls>
        <button
          type="button"
          class="primary"
          disabled={!problem}
          onclick={() => (alignment.running ? alignment.cancel() : search())}
        >
          {t(alignment.running ? 'cancel' : 'align')}
        </button>
        {#if alignment.running}
          <progress aria-label={t('ownSearching')} value={alignment.running.progress}></progress>
        {:else if found}
          <button type="button" onclick={() => (byHand ? (byHand = false) : moveByHand())}>
            {t(byHand ? 'showFound' : 'moveByHand')}
          </button>
        {/if}
        {#if movable && carried}
          <button type="button" class="quiet" onclick={resetPose}>{t('resetPose')}</button>
        {/if}
      </div>
      {#if alignment.notice}<p class="notice" role="status">{alignment.notice}</p>{/if}
      {#if alignment.error}<p class="notice" data-meaning="fault" role="alert">
          {alignment.error}
        </p>{/if}
      {#if shown?.doubtful}<p class="notice" data-meaning="fault" role="status">
          {t('doubtful')}
        </p>{/if}
    </div>
    {#if shown}<Answer {alignment} found={shown} />{/if}
  </div>
</FigureFrame>

<style>
  .panes {
    grid-template-columns: 1fr;
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }
  .side {
    --picture-height: 22rem;
    display: grid;
    gap: var(--space-2);
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
  }
  @container (width >= 40rem) {
    .panes {
      grid-template: auto 1fr / 2fr 3fr;
    }
    .main {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
