import { afterEach, expect, test, vi } from 'vitest';

vi.mock('./cpu/browser', () => ({
  createCpuDevice: () => ({ limitedTo: () => ({ backend: 'cpu' }) }),
}));
afterEach(() => vi.unstubAllGlobals());

function browser(gpu: unknown, search = '', secure = true) {
  vi.resetModules();
  vi.stubGlobal('navigator', { gpu, hardwareConcurrency: 4 });
  vi.stubGlobal('location', { search });
  vi.stubGlobal('isSecureContext', secure);
  return import('./select');
}

const offering = (info: object, requestDevice?: () => Promise<unknown>) => ({
  requestAdapter: async () => ({ info, limits: {}, requestDevice }),
});
const hardware = offering({ vendor: 'acme' });
const software = offering({ vendor: 'google', architecture: 'swiftshader' });

test.each([
  [hardware, '', true, 'webgpu', 'gpu-found'],
  [hardware, '?backend=cpu', true, 'cpu', 'link'],
  [software, '', true, 'cpu', 'software-adapter'],
  [software, '?backend=webgpu', true, 'webgpu', 'link'],
  [{ requestAdapter: async () => null }, '?backend=webgpu', true, 'cpu', 'no-adapter'],
  [undefined, '', true, 'cpu', 'no-webgpu'],
  [undefined, '', false, 'cpu', 'insecure-context'],
])('selection %#', async (gpu, search, secure, backend, reason) => {
  const { currentSelection } = await browser(gpu, search, secure);
  expect(await currentSelection()).toMatchObject({ backend, reason, workers: 4 });
});

test('a backend asked for by name is never swapped for another', async () => {
  const { getDevice } = await browser(undefined);
  await expect(getDevice('webgpu')).rejects.toThrow('does not have it');
});

test('auto falls back when the adapter refuses, and the badge hears why', async () => {
  const { getDevice, currentSelection } = await browser(
    offering({}, () => Promise.reject(new Error())),
  );
  expect((await getDevice()).backend).toBe('cpu');
  expect((await currentSelection()).reason).toBe('device-refused');
});

test('subscribers follow a switch', async () => {
  const { chooseBackend, deviceSelection } = await browser(hardware);
  const seen: unknown[] = [];
  deviceSelection.subscribe((selection) => seen.push(selection?.backend));
  await chooseBackend('cpu');
  await chooseBackend('auto');
  expect(seen).toEqual([undefined, 'cpu', 'webgpu']);
});
