import { Communicator, type Device, type Kernel, type RunControl } from '$lib/runtime';
import type { Example } from '$lib/runtime/kernel';
import { medianMs } from './experiment';

/** Long enough that the one wait at the end of a batch hardly counts. */
const BATCH_MS = 80;
const MOST_LAUNCHES = 4096;

/** Runs a host program on a communicator of its own, which it then ends. */
export async function withCommunicator<Result>(
  device: Device,
  control: RunControl,
  program: (comm: Communicator) => Promise<Result>,
): Promise<Result> {
  const comm = new Communicator(device, control);
  try {
    return await program(comm);
  } finally {
    comm.abandon();
  }
}

/** The milliseconds that one launch takes, among many, with its data already on the device. */
export function launchMs<Parameter extends string, Uniform extends string>(
  device: Device,
  control: RunControl,
  kernel: Kernel<Parameter, Uniform>,
  { arrays: data, ...settings }: Example<NoInfer<Parameter>, NoInfer<Uniform>>,
): Promise<number> {
  return withCommunicator(device, control, async (comm) => {
    const names = Object.keys(data) as Parameter[];
    const arrays = Object.fromEntries(names.map((name) => [name, comm.bind(name, data[name])]));
    return queuedMs(comm, () =>
      comm.launch<string, string>(kernel as Kernel, { ...settings, arrays }),
    );
  });
}

/** The milliseconds that what `queue` queues takes, in batches of at least about half `batchMs`. */
export async function queuedMs(
  comm: Communicator,
  queue: () => void,
  batchMs = BATCH_MS,
): Promise<number> {
  let count = 1;
  const batch = async (): Promise<number> => {
    const start = performance.now();
    for (let i = 0; i < count; i++) queue();
    await comm.finish();
    return performance.now() - start;
  };
  await batch();
  for (; ; count *= 4) {
    const isShort = (ms: number): boolean => ms < batchMs / 2 && count < MOST_LAUNCHES;
    if (isShort(await batch())) continue;
    // A slow batch may have met an upload or a collection, so only the median is believed.
    const ms = await medianMs(batch);
    if (!isShort(ms)) return ms / count;
  }
}
