import { dev } from '$app/environment';
import { resolve } from '$app/paths';

/** `none` where the browser keeps no copy; `update` when a newer release waits behind this one. */
export type OfflineState = 'none' | 'saving' | 'saved' | 'update';

/** The page's side of the service worker, which keeps a copy of the whole site. */
class Offline {
  state = $state<OfflineState>('none');

  /** Never rejects: a browser that refuses loses only the copy. */
  async start(): Promise<void> {
    // A figure in someone's course page must not cost its readers the whole site.
    if (dev || window.top !== window) return;
    try {
      const script = `${resolve('/')}service-worker.js`;
      const registration = await navigator.serviceWorker.register(script);
      const update = (): void => {
        const { active, waiting, installing } = registration;
        installing?.addEventListener('statechange', update);
        if (active) this.state = waiting ? 'update' : 'saved';
        else this.state = installing || waiting ? 'saving' : 'none';
      };
      registration.addEventListener('updatefound', update);
      update();
      registration.active?.postMessage('repair');
    } catch {
      this.state = 'none';
    }
  }
}

export const offline = new Offline();
