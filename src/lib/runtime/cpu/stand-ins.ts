import type { Heap } from './heap';
import type { LaunchStep } from './steps';

interface Exports {
  run(...numbers: number[]): void;
  SCRATCH_WORDS?: WebAssembly.Global;
}

/** No buffer of a session has a negative id. */
const SCRATCH = -1;

/** Runs the WebAssembly versions of kernels on a worker's heap. */
export class StandIns {
  private readonly instances = new WeakMap<WebAssembly.Memory, Map<string, Exports | undefined>>();

  constructor(private readonly heap: Heap) {}

  /** Returns false, having done nothing, if the launch has to be run from its WGSL. */
  run({ kernel, standIn, ids, workgroups, range }: LaunchStep): boolean {
    const exports = standIn && kernel.builds && this.instance(kernel.name, kernel.builds);
    if (!exports) return false;
    const { axis, extent, perSlab, numbers, scratchWords } = standIn;
    const groups = workgroups[0] * workgroups[1] * workgroups[2];
    const { first, count } = range ?? { first: 0, count: groups };
    const position = (group: number): number =>
      Math.min(extent, ((group * workgroups[axis]) / groups) * perSlab);

    const { heap } = this;
    heap.allocate(SCRATCH, Math.max(1, scratchWords + (exports.SCRATCH_WORDS?.value ?? 0)), false);
    try {
      const address = (id: number | undefined): number => heap.view(id as number).byteOffset;
      const slabs = [position(first), position(first + count)];
      exports.run(...slabs, ...ids.map(address), ...numbers, address(SCRATCH));
    } finally {
      heap.free(SCRATCH);
    }
    return true;
  }

  private instance(name: string, builds: readonly string[]): Exports | undefined {
    const { memory } = this.heap;
    if (!memory) return undefined;
    const known = this.instances.get(memory) ?? new Map<string, Exports | undefined>();
    this.instances.set(memory, known);
    if (!known.has(name)) {
      const module = moduleOf(builds);
      const instance = module && new WebAssembly.Instance(module, { env: { memory } });
      known.set(name, instance?.exports as Exports | undefined);
    }
    return known.get(name);
  }
}

/** Modules outlive a heap's memory, and so keep the code that the browser has optimised. */
const modules = new Map<string, WebAssembly.Module | undefined>();

function moduleOf(builds: readonly string[]): WebAssembly.Module | undefined {
  for (const build of builds) {
    if (!modules.has(build)) modules.set(build, compile(build));
    if (modules.get(build)) return modules.get(build);
  }
  return undefined;
}

function compile(bytes: string): WebAssembly.Module | undefined {
  try {
    return new WebAssembly.Module(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  } catch {
    return undefined;
  }
}
