// Render passes into one-channel textures, on a device of their own. Nothing reaches the screen.
import { RuntimeError } from '../errors';
import { t } from '../messages';
import { findAdapter, openAdapter } from './adapter';
import { deviceFault } from './faults';
import { checkGpuLimits } from './limits';

/** A texture of one number a cell. */
export interface Surface {
  readonly width: number;
  readonly height: number;
}

export interface Drawing {
  source: string;
  vertex: string;
  fragment: string;
  /** Bindings 0 onwards: surfaces, and bytes for a uniform. */
  inputs: (Surface | ArrayBuffer)[];
  /** Draws these vertices as points that add up. Without it, three vertices make a triangle. */
  points?: { first: number; count: number };
}

const ROW_ALIGNMENT = 256;
const ADD: GPUBlendComponent = { srcFactor: 'one', dstFactor: 'one' };

export class Renderer {
  private readonly pipelines = new Map<string, GPURenderPipeline>();
  private readonly uniforms = new Map<ArrayBuffer, GPUBuffer>();
  private owned: (GPUTexture | GPUBuffer)[] = [];
  private encoder: GPUCommandEncoder;

  private constructor(private readonly gpu: GPUDevice) {
    this.encoder = this.begin();
  }

  /** Gives undefined where WebGPU will not start. Blending in float32 is asked for only if wanted. */
  static async open(wantsFloat32: boolean): Promise<Renderer | undefined> {
    const found = await findAdapter();
    if (found.obstacle) return undefined;
    const offered = wantsFloat32 && found.adapter.features.has('float32-blendable');
    const requiredFeatures: GPUFeatureName[] = offered ? ['float32-blendable'] : [];
    const gpu = await openAdapter(found.adapter, { requiredFeatures });
    return gpu && new Renderer(gpu);
  }

  get blendsFloat32(): boolean {
    return this.gpu.features.has('float32-blendable');
  }

  /** A surface of zeros to draw on. */
  surface(width: number, height: number, bits: 16 | 32 = 32): Surface {
    const { RENDER_ATTACHMENT, TEXTURE_BINDING, COPY_SRC } = GPUTextureUsage;
    const usage = RENDER_ATTACHMENT | TEXTURE_BINDING | COPY_SRC;
    const format = bits === 16 ? 'r16float' : 'r32float';
    return this.texture(width, height, format, usage);
  }

  upload(width: number, height: number, words: Uint32Array<ArrayBuffer>): Surface {
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const size = [width, height];
    const texture = this.texture(width, height, 'r32uint', usage);
    this.gpu.queue.writeTexture({ texture }, words, { bytesPerRow: 4 * width }, size);
    return texture;
  }

  /** Queues one pass, which clears the target and draws on it. */
  draw(target: Surface, drawing: Drawing): void {
    const texture = target as GPUTexture;
    const pipeline = this.pipeline(drawing, texture.format);
    const entries = drawing.inputs.map((input, binding) => ({
      binding,
      resource:
        input instanceof ArrayBuffer
          ? { buffer: this.uniform(input) }
          : (input as GPUTexture).createView(),
    }));
    const pass = this.encoder.beginRenderPass({
      colorAttachments: [{ view: texture.createView(), loadOp: 'clear', storeOp: 'store' }],
    });
    const layout = pipeline.getBindGroupLayout(0);
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, this.gpu.createBindGroup({ layout, entries }));
    pass.draw(drawing.points?.count ?? 3, 1, drawing.points?.first ?? 0);
    pass.end();
  }

  /** Runs the queued passes, reads back these float32 surfaces, and frees every surface. */
  async finish(surfaces: Surface[]): Promise<Float32Array[]> {
    const { gpu, encoder } = this;
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    const copies = surfaces.map((surface) => {
      const { width, height } = surface;
      const bytesPerRow = ROW_ALIGNMENT * Math.ceil((4 * width) / ROW_ALIGNMENT);
      const buffer = this.own(gpu.createBuffer({ size: bytesPerRow * height, usage }));
      const texture = surface as GPUTexture;
      encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
      return { buffer, width, height, pitch: bytesPerRow / 4 };
    });
    try {
      gpu.queue.submit([encoder.finish()]);
      const [outOfMemory, error] = await Promise.all([gpu.popErrorScope(), gpu.popErrorScope()]);
      if (outOfMemory) throw new RuntimeError('out-of-memory', t('gpuOutOfMemory'));
      if (error) throw new RuntimeError('refused', error.message);
      await Promise.all(copies.map(({ buffer }) => buffer.mapAsync(GPUMapMode.READ)));
      return copies.map(({ buffer, width, height, pitch }) => {
        const padded = new Float32Array(buffer.getMappedRange());
        const at = (i: number): number => Math.floor(i / width) * pitch + (i % width);
        return Float32Array.from({ length: width * height }, (_, i) => padded[at(i)]);
      });
    } catch (cause) {
      throw deviceFault(cause);
    } finally {
      for (const resource of this.owned) resource.destroy();
      this.owned = [];
      this.uniforms.clear();
      this.encoder = this.begin();
    }
  }

  close(): void {
    this.gpu.destroy();
  }

  private begin(): GPUCommandEncoder {
    this.gpu.pushErrorScope('validation');
    this.gpu.pushErrorScope('out-of-memory');
    return this.gpu.createCommandEncoder();
  }

  private texture(
    width: number,
    height: number,
    format: GPUTextureFormat,
    usage: number,
  ): GPUTexture {
    checkGpuLimits(this.gpu.limits, format, { maxTextureDimension2D: Math.max(width, height) });
    return this.own(this.gpu.createTexture({ size: [width, height], format, usage }));
  }

  private own<Resource extends GPUTexture | GPUBuffer>(resource: Resource): Resource {
    this.owned.push(resource);
    return resource;
  }

  private uniform(bytes: ArrayBuffer): GPUBuffer {
    let buffer = this.uniforms.get(bytes);
    if (!buffer) {
      const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
      buffer = this.own(this.gpu.createBuffer({ size: bytes.byteLength, usage }));
      this.gpu.queue.writeBuffer(buffer, 0, bytes);
      this.uniforms.set(bytes, buffer);
    }
    return buffer;
  }

  private pipeline(drawing: Drawing, format: GPUTextureFormat): GPURenderPipeline {
    const { source, vertex, fragment, points } = drawing;
    const key = [vertex, fragment, format, !points, source].join();
    let pipeline = this.pipelines.get(key);
    if (!pipeline) {
      const module = this.gpu.createShaderModule({ code: source });
      const blend = points && { color: ADD, alpha: ADD };
      pipeline = this.gpu.createRenderPipeline({
        layout: 'auto',
        vertex: { module, entryPoint: vertex },
        primitive: { topology: points ? 'point-list' : 'triangle-list' },
        fragment: { module, entryPoint: fragment, targets: [{ format, blend }] },
      });
      this.pipelines.set(key, pipeline);
    }
    return pipeline;
  }
}
