const TICK_MS = 500;

/**
 * A timeout that returns the way to cancel it. It counts ticks rather than the clock, so that time
 * in which the machine slept or the page was busy is not held against whoever is awaited.
 */
export function countdown(ms: number, expire: () => void): () => void {
  let left = ms;
  const timer = setInterval(() => {
    left -= TICK_MS;
    if (left > 0) return;
    clearInterval(timer);
    expire();
  }, TICK_MS);
  return () => clearInterval(timer);
}

/** What `pending` gives, or undefined if it takes longer than `ms`. */
export function within<T>(ms: number, pending: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = countdown(ms, () => resolve(undefined));
    pending.finally(cancel).then(resolve, reject);
  });
}
