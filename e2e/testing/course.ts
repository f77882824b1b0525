/* eslint-disable @typescript-eslint/no-explicit-any -- messages are whatever the embed sends */
import { createServer } from 'node:http';
import { expect, test as base } from './fixtures';
import { listen } from './servers';

declare global {
  interface Window {
    heard: any[][];
    ask(message: object, index?: number): Promise<any>;
  }
}

/** What a course page would write: it notes every message, by the iframe that sent it. */
function hostScript() {
  const all = () => [...document.querySelectorAll('iframe')].map((frame) => frame.contentWindow!);
  let next = 0;
  window.heard = Array.from({ length: 8 }, () => []);
  addEventListener('message', ({ source, data }) =>
    window.heard[all().indexOf(source as Window)]?.push(data),
  );
  window.ask = (message, index = 0) =>
    new Promise((resolve) => {
      const request = { kernelscope: 1, id: next++, ...message };
      addEventListener('message', ({ data }) => {
        if (data.id === request.id && ['result', 'error'].includes(data.type)) resolve(data);
      });
      all()[index].postMessage(request, '*');
    });
}

interface Course {
  /** An iframe tag for an address of the site. */
  tag(path: string, attributes?: string): string;
  /** Opens a page of another site, with this body. */
  show(body: string): Promise<void>;
  ask(message: object, index?: number): Promise<any>;
  heard(type: string, index?: number): Promise<any[]>;
  ready(index?: number): Promise<void>;
}

export const test = base.extend<{ course: Course }>({
  // Playwright's way of blocking them throws in a sandbox, and an embed must register none anyway.
  serviceWorkers: 'allow',

  course: async ({ page, baseURL }, use) => {
    let html = '';
    const host = await listen(
      createServer((_, response) =>
        response.writeHead(200, { 'content-type': 'text/html;charset=utf-8' }).end(html),
      ),
    );
    const heard: Course['heard'] = (type, index = 0) =>
      page.evaluate(
        ({ type, index }) => window.heard[index].filter((m) => (m.type ?? m.subject) === type),
        { type, index },
      );
    await use({
      heard,
      tag: (path, attributes = 'width="800" height="600"') =>
        `<iframe src="${baseURL}${path}" style="border:0" ${attributes}></iframe>`,
      async show(body) {
        html = `<!doctype html><script>(${hostScript})()</script>${body}`;
        await page.goto(`http://localhost:${host.port}/`);
      },
      ask: (message, index = 0) =>
        page.evaluate(({ message, index }) => window.ask(message, index), { message, index }),
      ready: (index) => expect.poll(() => heard('ready', index)).toHaveLength(1),
    });
    host.stop();
  },
});

export { expect };
