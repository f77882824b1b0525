import type { BindingInfo, Program, Sampler } from '$lib/compiler';
import type { WordRange } from './spans';

export type Backend = 'webgpu' | 'cpu';
export type Size3 = readonly [number, number, number];

export interface Limits {
  bufferBytes: number;
  groupsPerAxis: number;
  itemsPerGroup: number;
  workgroupBytes: number;
}

/** Something that runs WGSL: a WebGPU device, or a pool of workers treated as one. */
export interface Device {
  readonly backend: Backend;
  /** True only for graphics hardware: false for workers and for WebGPU's software adapters. */
  readonly isGpu: boolean;
  /** How many workers a launch can be shared among; 1 on WebGPU. */
  readonly workers: number;
  /** Whether kernels that have a WebAssembly version run that in place of their WGSL. */
  readonly simd: boolean;
  /** Whether it has subgroups that always hold 32 work-items, which can stand for CUDA's warps. */
  readonly subgroupsOf32?: boolean;
  /** The least and the most work-items in a subgroup, on WebGPU. The CPU takes a program's own size. */
  readonly subgroupSizes?: readonly [number, number];
  /** The optional features that a WebGPU device has. The CPU needs none. */
  readonly features?: ReadonlySet<string>;
  readonly limits: Limits;
  /** A cautious guess, used only to size the first batch of a run and to keep submissions short. */
  readonly operationsPerMs: number;
  /** Sessions share nothing, so one can fail or be closed while the others carry on. */
  open(onCopy: (copy: TileCopy) => void): Session;
  /** The CPU device with fewer workers or no WebAssembly. WebGPU gives itself. */
  limitedTo(settings: CpuSettings): Device;
}

export interface CpuSettings {
  workers?: number;
  simd?: boolean;
}

export interface Session {
  /** Runs commands in order and resolves when all have finished. One call at a time. */
  execute(commands: readonly Command[]): Promise<void>;
  /** Stops what it can of the work in hand and releases every buffer. */
  close(): void;
}

/** Names a buffer on a device. Its size is a multiple of four bytes. */
export interface DeviceBuffer {
  readonly id: number;
  readonly name: string;
  readonly bytes: number;
  /** Present if WebGPU is to hold it as a texture. Its words are then in that format. */
  readonly texture?: DeviceTexture;
}

export interface DeviceTexture {
  format: string;
  /** In texels. */
  size: [width: number, height: number];
  /** It is bound as a storage texture, and not sampled. */
  storage: boolean;
}

export type BindingMode = 'read' | 'write' | 'uniform';

/** A kernel's text, with the values of its overrides. Each device compiles it in its own way. */
export interface KernelCode {
  readonly name: string;
  /** Equal for kernels that compile to the same code. */
  readonly key: string;
  readonly source: string;
  readonly entryPoint?: string;
  /** It may hold `GROUP_X`, `GROUP_Y` and `GROUP_Z` although the source does not declare them. */
  readonly constants: Record<string, number>;
  /** How each buffer of a launch is declared. Unused ones are left undefined. */
  readonly bindings: readonly (BindingMode | undefined)[];
  /** What the source says of each. Without this, they are buffers of group 0, in order. */
  readonly declared?: readonly (BindingInfo | undefined)[];
  readonly samplers?: readonly Sampler[];
  /** Present if `source` and `constants` do not tell the whole program. For WebGPU, `source` is then what it became. */
  readonly compiled?: Program;
  /** A WebAssembly version of this very source, a character a byte: the first that compiles is used. */
  readonly builds?: readonly string[];
}

/** What a WebAssembly version needs to know about a launch. */
export interface StandInLaunch {
  /** The grid's last axis, its length, and how much of that one slab of work-groups covers. */
  axis: number;
  extent: number;
  perSlab: number;
  numbers: number[];
  scratchWords: number;
}

export interface LaunchCommand {
  kind: 'launch';
  program: KernelCode;
  buffers: readonly (DeviceBuffer | undefined)[];
  /** At most 256 bytes, for a uniform binding that follows those of the program. */
  uniforms?: Uint32Array<ArrayBuffer>;
  workgroups: Size3;
  /** Roughly how many arithmetic operations the launch does; 0 if that is unknown. */
  operations: number;
  /** Present if the program's WebAssembly version is to run. */
  standIn?: StandInLaunch;
  /** Present if the grid may be cut into slabs along `axis`, its outermost. */
  split?: {
    axis: number;
    /** The words of each buffer that slabs `from` to `to` (excluded) touch; undefined for all. */
    touches(from: number, to: number): (WordRange | undefined)[];
  };
}

export type Command =
  /** A new buffer holds zeros. */
  | { kind: 'allocate'; buffer: DeviceBuffer }
  /** Fills the whole buffer. The device may keep `words`, and never changes them. */
  | { kind: 'upload'; buffer: DeviceBuffer; words: Uint32Array<ArrayBuffer> }
  /** `into` is left alone if the batch fails. */
  | { kind: 'download'; buffer: DeviceBuffer; into: Uint32Array }
  | { kind: 'free'; buffer: DeviceBuffer }
  | LaunchCommand;

/** Part of a buffer that went from one worker to another because the second one's was stale. */
export interface TileCopy {
  buffer: DeviceBuffer;
  span: WordRange;
  from: number;
  to: number;
  start: number;
  end: number;
}

let nextBufferId = 0;

export function deviceBuffer(name: string, bytes: number): DeviceBuffer {
  return { id: nextBufferId++, name, bytes };
}

export function kernelCode(program: Omit<KernelCode, 'key'>): KernelCode {
  const { source, entryPoint, constants, bindings, samplers } = program;
  return { ...program, key: JSON.stringify([entryPoint, constants, bindings, samplers]) + source };
}
