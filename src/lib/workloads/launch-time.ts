import {
  Communicator,
  elapsedMs,
  timeLaunch,
  type Command,
  type Device,
  type HostCall,
  type Kernel,
  type RunControl,
} from '$lib/runtime';
import { withCommunicator } from './with-communicator';

/** Long enough for a steady figure. */
const BATCH_MS = 40;

/** The milliseconds that one launch takes, among many, with its data already on the device. */
export function launchMs<Parameter extends string, Uniform extends string>(
  device: Device,
  control: RunControl,
  kernel: Kernel<Parameter, Uniform>,
  { arrays: data, ...settings }: HostCall<NoInfer<Parameter>, NoInfer<Uniform>>,
): Promise<number> {
  return withCommunicator(device, control, async (comm) => {
    const names = Object.keys(data) as Parameter[];
    const arrays = Object.fromEntries(names.map((name) => [name, comm.bind(name, data[name])]));
    return queuedMs(comm, () =>
      comm.launch<string, string>(kernel as Kernel, { ...settings, arrays }),
    );
  });
}

/** The milliseconds that the launches of one call of `queue` take, in batches of `leastMs` or more. */
export function queuedMs(
  comm: Communicator,
  queue: () => void,
  leastMs = BATCH_MS,
): Promise<number> {
  const batch = (count: number): Promise<number> =>
    elapsedMs(() => {
      for (let i = 0; i < count; i++) queue();
      return comm.finish();
    });
  return timeLaunch(comm.device, batch, leastMs);
}

/**
 * The total milliseconds of each kernel that `program` launches, by name. Each distinct launch is
 * repeated where it stands in order to time it, so the program's own results are worthless.
 */
export async function kernelTimes(
  device: Device,
  program: (device: Device) => Promise<unknown>,
): Promise<Map<string, number>> {
  const totals = new Map<string, number>();
  const known = new Map<string, number>();
  const open: Device['open'] = (onCopy) => {
    const session = device.open(onCopy);
    const execute = async (commands: readonly Command[]): Promise<void> => {
      const waiting: Command[] = [];
      for (const command of commands) {
        waiting.push(command);
        if (command.kind !== 'launch') continue;
        const { name, key } = command.program;
        const launch = key + command.workgroups.join();
        let ms = known.get(launch);
        if (ms === undefined) {
          await session.execute(waiting.splice(0));
          const batch = (count: number): Promise<number> =>
            elapsedMs(() => session.execute(Array<Command>(count).fill(command)));
          known.set(launch, (ms = await timeLaunch(device, batch, BATCH_MS)));
        }
        totals.set(name, (totals.get(name) ?? 0) + ms);
      }
      await session.execute(waiting);
    };
    return { execute, close: () => session.close() };
  };
  await program({ ...device, open });
  return totals;
}
