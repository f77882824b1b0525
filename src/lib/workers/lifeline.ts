// No event says that the browser has ended a worker. So each worker holds a lock for life, and the
// page queues for it. Plain http and sandboxed frames have no locks, and go without.
import { BASE_LOCALE, language, locale, setLanguage } from '$lib/text/locale';
import { countdown } from './countdown';

const STARTED = 'started';
const HOLDING = 'holding-lifeline';
const START_MS = 15_000;

/** In the worker, whose name is unique. */
export function holdLifeline(): void {
  self.addEventListener('message', ({ data }) => data?.language && setLanguage(data.language));
  self.postMessage(STARTED);
  navigator.locks
    ?.request(self.name, () => new Promise(() => self.postMessage(HOLDING)))
    .catch(() => undefined);
}

/** In the page: a worker that fires `error` when it never starts or vanishes, as when it crashes. */
export function startWatched(Script: new (options: { name: string }) => Worker): Worker {
  const name = `kernelscope-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
  const worker = new Script({ name });
  // Its errors reach the reader, so it needs the page's language.
  if (locale() !== BASE_LOCALE) worker.postMessage({ language: language() });
  const die = (): void => void worker.dispatchEvent(new Event('error'));
  const started = countdown(START_MS, die);
  worker.addEventListener('message', ({ data }) => {
    started();
    if (data === HOLDING) navigator.locks.request(name, die).catch(() => undefined);
  });
  return worker;
}
