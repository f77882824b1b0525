import { Communicator, type Device, type RunControl } from '$lib/runtime';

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
