import { countdown } from '$lib/workers/countdown';
import type { Command, DeviceBuffer, LaunchCommand, KernelCode, Session } from '../device';
import type { DeviceTexture } from '../device';
import { cancellation, RuntimeError } from '../errors';
import { t } from '../messages';
import { createBindGroups } from './bind-groups';
import type { BufferPool } from './buffer-pool';
import { deviceFault } from './faults';
import { checkGpuLimits } from './limits';
import type { Pipeline, Pipelines } from './pipelines';
import { nudgeUntil, type StagingBuffers } from './readback';
import type { Speeds } from './speeds';
import { closeUpRows, rowsOf, Textures, type Rows } from './textures';
import { SLOTS, type UniformSlots } from './uniform-slots';

/** Systems reset a GPU that spends about two seconds on one submission. */
const SUBMISSION_MS = 200;
/** A batch's first submission is short, so that the GPU starts while the rest are being sent. */
const FIRST_LAUNCHES = 32;
/** For each program. A loop seldom goes round more sets of buffers than this. */
const KEPT_BIND_GROUPS = 16;
/** A kernel of unknown length that is still running this long after it was cancelled is endless. */
const STUCK_MS = 5000;

/**
 * Large transfers go in pieces of this many words, so that the page copies one while the browser
 * moves another, through memory that is used again and again.
 */
const PIECE_WORDS = 2 ** 20;
const PIECES_AT_ONCE = 4;

type Download = Extract<Command, { kind: 'download' }>;
/** A download may be one piece of its buffer, which starts at the word `from`. */
type Step = Exclude<Command, Download> | (Download & { from?: number });

/** What the sessions of one device have in common. */
export interface Shared {
  gpu: GPUDevice;
  pipelines: Pipelines;
  slots: UniformSlots;
  staging: StagingBuffers;
  pool: BufferPool;
  speeds: Speeds;
  /** Treats the device as lost. */
  giveUp(): void;
}

interface Readback {
  staging: GPUBuffer;
  bytes: number;
  into: Uint32Array;
  /** Present if it came from a texture. */
  rows?: Rows;
}

export class WebGpuSession implements Session {
  private readonly buffers = new Map<number, GPUBuffer>();
  private readonly compiled = new Map<KernelCode, Pipeline>();
  private readonly bindGroups = new Map<
    KernelCode,
    { buffers: LaunchCommand['buffers']; groups: GPUBindGroup[] }[]
  >();
  private readonly gpu: GPUDevice;
  private readonly textures: Textures;
  /** In the submission being encoded. */
  private longestMs = 0;
  private launches = 0;
  private mostLaunches = FIRST_LAUNCHES;
  private encoder?: GPUCommandEncoder;
  private pass?: GPUComputePassEncoder;
  private pipelineInPass?: GPUComputePipeline;
  /** Whether everything sent so far is known to have worked. */
  private sound = true;
  /** Buffers that still hold what their last user left. */
  private readonly dirty = new Set<GPUBuffer>();
  /** A buffer that the last command allocated, and that nothing encoded refers to. */
  private untouched?: GPUBuffer;
  /** Freed in the batch in hand. */
  private readonly freed: GPUBuffer[] = [];
  /** Settles when the latest batch with a kernel of unknown length has finished. */
  private unbounded?: Promise<unknown>;
  private failure?: Error;
  private interrupt?: (error: Error) => void;

  constructor(
    private readonly shared: Shared,
    private readonly onClose: () => void,
  ) {
    this.gpu = shared.gpu;
    this.textures = new Textures(shared.gpu);
  }

  execute(commands: readonly Command[]): Promise<void> {
    return new Promise((resolve, reject) => {
      this.interrupt = reject;
      this.run(commands).then(resolve, (cause: unknown) =>
        reject(this.failure ?? deviceFault(cause)),
      );
    });
  }

  lose(): void {
    this.failure ??= new RuntimeError('device-lost', t('gpuLost'));
    this.interrupt?.(this.failure);
  }

  close(): void {
    this.failure ??= cancellation();
    // A buffer that was refused looks like any other, so only a sound session's are kept.
    const buffers = [...this.buffers.values(), ...this.freed.splice(0)];
    if (this.sound) this.shared.pool.keep(buffers);
    else for (const buffer of buffers) buffer.destroy();
    this.buffers.clear();
    this.textures.close();
    // WebGPU cannot stop a kernel, and every later run would queue behind an endless one.
    if (!this.sound) void this.unbounded?.then(countdown(STUCK_MS, this.shared.giveUp));
    this.onClose();
  }

  private async run(commands: readonly Command[]): Promise<void> {
    const compiling = new Map<KernelCode, Promise<unknown>>();
    for (const command of commands) {
      if (command.kind !== 'launch') continue;
      const { program, uniforms } = command;
      if (this.compiled.has(program) || compiling.has(program)) continue;
      const pipeline = this.shared.pipelines.get(program, uniforms !== undefined);
      compiling.set(
        program,
        pipeline.then((done) => this.compiled.set(program, done)),
      );
    }
    await Promise.all(compiling.values());
    let start = 0;
    for (const [index, command] of commands.entries()) {
      if (command.kind !== 'download' || command.buffer.texture) continue;
      if (command.into.length <= 2 * PIECE_WORDS) continue;
      if (index > start) await this.runBatch(commands.slice(start, index));
      await this.downloadInPieces(command);
      start = index + 1;
    }
    const rest = commands.slice(start);
    // Freeing sends the GPU nothing, so it is not worth a wait of its own.
    if (start > 0 && rest.every(({ kind }) => kind === 'free')) {
      if (this.failure) throw this.failure;
      for (const command of rest) this.encode(command, []);
      this.shared.pool.keep(this.freed.splice(0));
    } else await this.runBatch(rest);
  }

  private async downloadInPieces({ buffer, into }: Download): Promise<void> {
    let next = 0;
    const carry = async (): Promise<void> => {
      while (next < into.length) {
        const from = next;
        next += PIECE_WORDS;
        await this.runBatch([{ kind: 'download', buffer, from, into: into.subarray(from, next) }]);
      }
    };
    await Promise.all(Array.from({ length: PIECES_AT_ONCE }, carry));
  }

  /** Encodes without pausing, so that no other session's calls fall inside the error scopes. */
  private async runBatch(commands: readonly Step[]): Promise<void> {
    if (this.failure) throw this.failure;
    const { gpu } = this;
    this.sound = false;
    this.mostLaunches = FIRST_LAUNCHES;
    const start = performance.now();
    const launches = commands.filter((each) => each.kind === 'launch');
    const readbacks: Readback[] = [];
    let scopes: Promise<GPUError | null>[];
    gpu.pushErrorScope('validation');
    gpu.pushErrorScope('out-of-memory');
    try {
      for (const command of commands) this.encode(command, readbacks);
      this.submit();
    } finally {
      scopes = [gpu.popErrorScope(), gpu.popErrorScope()];
      // After a throw, the slots that this batch filled must not be left to the next session.
      this.shared.slots.send();
    }

    const mapping = readbacks.map(({ staging, bytes }) =>
      staging.mapAsync(GPUMapMode.READ, 0, bytes),
    );
    const endsInDownload = commands.findLast(({ kind }) => kind !== 'free')?.kind === 'download';
    const finished = Promise.allSettled(
      endsInDownload ? mapping : [...mapping, gpu.queue.onSubmittedWorkDone()],
    );
    if (launches.some(({ operations }) => operations === 0)) this.unbounded = finished;
    nudgeUntil(gpu.queue, finished);
    try {
      const [outOfMemory, invalid] = await Promise.all(scopes);
      if (outOfMemory) this.shared.pool.empty();
      if (outOfMemory) throw new RuntimeError('out-of-memory', t('gpuOutOfMemory'));
      if (invalid) throw new RuntimeError('refused', t('gpuRefused', { detail: invalid.message }));
      // Valid work fails only when the device has gone, which may be reported a moment later.
      if ((await finished).some(({ status }) => status === 'rejected')) this.lose();
      if (this.failure) throw this.failure;
      this.sound = true;
      this.shared.speeds.learn(launches, performance.now() - start);
      this.shared.pool.keep(this.freed.splice(0));
      for (const { staging, bytes, into, rows } of readbacks) {
        const words = new Uint32Array(staging.getMappedRange(0, bytes));
        if (rows) closeUpRows(words, rows, into);
        else into.set(words);
      }
    } finally {
      for (const { staging } of readbacks) this.shared.staging.giveBack(staging);
    }
  }

  private encode(command: Step, readbacks: Readback[]): void {
    const { untouched } = this;
    this.untouched = undefined;
    if (command.kind === 'launch') return this.dispatch(command);
    if (command.buffer.texture)
      return this.encodeForTexture(command, command.buffer.texture, readbacks);
    const { gpu } = this;
    const { id, name: label, bytes: size } = command.buffer;
    const { STORAGE, UNIFORM, COPY_SRC, COPY_DST } = GPUBufferUsage;
    switch (command.kind) {
      case 'allocate': {
        const freed = this.takeFreed(size);
        const used = freed ?? this.shared.pool.take(size);
        const buffer =
          used ?? gpu.createBuffer({ label, size, usage: STORAGE | UNIFORM | COPY_SRC | COPY_DST });
        this.buffers.set(id, buffer);
        if (used) this.dirty.add(used);
        this.untouched = freed ? undefined : buffer;
        break;
      }
      case 'upload':
        // writeBuffer overtakes whatever is encoded but not yet submitted.
        if (this.buffer(command.buffer) !== untouched) this.submit();
        this.dirty.delete(this.buffers.get(id) as GPUBuffer);
        for (let from = 0; from < command.words.length; from += PIECE_WORDS) {
          // Chromium holds a piece back until it is sent a submission.
          if (from > 0) gpu.queue.submit([]);
          const piece = command.words.subarray(from, from + PIECE_WORDS);
          gpu.queue.writeBuffer(this.buffer(command.buffer), 4 * from, piece);
        }
        break;
      case 'download': {
        const { from, into } = command;
        const staging = this.shared.staging.borrow(from === undefined ? size : 4 * PIECE_WORDS);
        const bytes = into.byteLength;
        this.clearDirty();
        const source = this.buffer(command.buffer);
        this.outsidePass().copyBufferToBuffer(source, 4 * (from ?? 0), staging, 0, bytes);
        readbacks.push({ staging, bytes, into });
        break;
      }
      case 'free':
        this.freed.push(this.buffer(command.buffer));
        this.dirty.delete(this.buffer(command.buffer));
        this.buffers.delete(id);
        this.bindGroups.clear();
    }
  }

  private encodeForTexture(
    command: Exclude<Command, LaunchCommand>,
    texture: DeviceTexture,
    readbacks: Readback[],
  ): void {
    const { textures } = this;
    const { buffer } = command;
    if (command.kind === 'allocate') return textures.allocate(buffer, texture);
    if (command.kind === 'download') {
      const rows = rowsOf(buffer, texture);
      const bytes = rows.count * rows.strideBytes;
      const staging = this.shared.staging.borrow(bytes);
      textures.copy(this.outsidePass(), buffer, staging, rows);
      return void readbacks.push({ staging, bytes, into: command.into, rows });
    }
    // Neither of the others may overtake the launches that are encoded.
    this.submit();
    if (command.kind === 'upload') textures.upload(buffer, command.words);
    else textures.free(buffer);
  }

  private dispatch(launch: LaunchCommand): void {
    // Submissions are cut short but not waited for: a wait costs more than many a launch.
    const { slots, speeds } = this.shared;
    const ms = speeds.longestMs(launch);
    const isFull = this.launches === this.mostLaunches;
    if (isFull) this.mostLaunches = Math.min(SLOTS, 2 * this.mostLaunches);
    if (isFull || this.longestMs + ms > SUBMISSION_MS) this.submit();
    this.clearDirty();
    this.longestMs += ms;
    this.launches++;
    const { pipeline, layouts } = this.compiled.get(launch.program) as Pipeline;
    const offsets = launch.uniforms ? [slots.add(launch.uniforms)] : [];
    this.encoder ??= this.gpu.createCommandEncoder();
    this.pass ??= this.encoder.beginComputePass();
    if (pipeline !== this.pipelineInPass) this.pass.setPipeline(pipeline);
    this.pipelineInPass = pipeline;
    const groups = this.groupsOf(launch, layouts);
    this.pass.setBindGroup(0, groups[0], offsets);
    for (let group = 1; group < groups.length; group++)
      this.pass.setBindGroup(group, groups[group]);
    this.pass.dispatchWorkgroups(...launch.workgroups);
  }

  private groupsOf(launch: LaunchCommand, layouts: GPUBindGroupLayout[]): GPUBindGroup[] {
    const { program, buffers } = launch;
    let kept = this.bindGroups.get(program);
    if (!kept) this.bindGroups.set(program, (kept = []));
    const known = kept.find((each) => each.buffers.every((buffer, i) => buffer === buffers[i]));
    if (known) return known.groups;

    for (const [binding, buffer] of buffers.entries()) {
      if (!buffer || program.bindings[binding] !== 'uniform') continue;
      checkGpuLimits(this.gpu.limits, buffer.name, { maxUniformBufferBindingSize: buffer.bytes });
    }
    const groups = createBindGroups(this.gpu, launch, layouts, {
      of: (each) =>
        each.texture ? this.textures.get(each).createView() : { buffer: this.buffer(each) },
      uniforms: this.shared.slots.binding,
    });
    if (kept.unshift({ buffers, groups }) > KEPT_BIND_GROUPS) kept.pop();
    return groups;
  }

  /** What this batch has freed is used again if it fits, and otherwise makes room. */
  private takeFreed(size: number): GPUBuffer | undefined {
    const index = this.freed.findIndex((buffer) => buffer.size === size);
    if (index >= 0) return this.freed.splice(index, 1)[0];
    if (this.freed.length > 0) this.submit();
    for (const buffer of this.freed.splice(0)) buffer.destroy();
    return undefined;
  }

  /** A buffer from the pool must look new. One that is about to be uploaded to is spared this. */
  private clearDirty(): void {
    if (this.dirty.size === 0) return;
    for (const buffer of this.dirty) this.outsidePass().clearBuffer(buffer);
    this.dirty.clear();
  }

  private outsidePass(): GPUCommandEncoder {
    this.endPass();
    return (this.encoder ??= this.gpu.createCommandEncoder());
  }

  private endPass(): void {
    this.pass?.end();
    this.pass = this.pipelineInPass = undefined;
  }

  private submit(): void {
    this.endPass();
    this.shared.slots.send();
    if (this.encoder) this.gpu.queue.submit([this.encoder.finish()]);
    this.encoder = undefined;
    this.launches = this.longestMs = 0;
  }

  private buffer({ id }: DeviceBuffer): GPUBuffer {
    return this.buffers.get(id) as GPUBuffer;
  }
}
