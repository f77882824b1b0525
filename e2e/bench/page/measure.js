// The one stopwatch, for us and for everything that we are compared with.

const WARM_UP_MS = 500;

/** Milliseconds for each of `runs` calls, after warming up. `work` must wait for its result. */
export async function timings(work, runs = 7) {
  // The first call compiles, so the warming up starts after it.
  await work();
  const warm = performance.now() + WARM_UP_MS;
  while (performance.now() < warm) await work();
  const times = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times;
}

/** Uniform in ±1. One seed gives every contender the same data. */
export function randomFloats(length, seed) {
  let state = seed;
  return new Float32Array(length).map(() => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 31 - 1;
  });
}

export function check(passed, what) {
  if (!passed) throw new Error(`Wrong result: ${what}`);
}

/** As `timings`, for a call that reports its own `ms`, which leaves out the reading of its files. */
export async function reportedTimings(call, runs) {
  const times = [];
  let result;
  await timings(async () => times.push((result = await call()).ms), runs);
  return { times: times.slice(-runs), result };
}
