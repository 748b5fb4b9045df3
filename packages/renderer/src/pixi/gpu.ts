// Despite its name, this makes Pixi do without eval, which a strict policy forbids.
import type { Rect } from '@warpboard/editor-utils';
import {
  Buffer,
  BufferUsage,
  Geometry,
  GlProgram,
  Shader,
  State,
  Texture,
  UniformGroup,
  type TextureSource,
  type WebGLRenderer,
} from 'pixi.js';
import 'pixi.js/unsafe-eval';
import { unpackColor, type PackedColor } from '../color';
import type { Blend } from '../drawing';
import { VERTEX_WORDS, type Batch } from './batch';
import copy from './shaders/copy.glsl?raw';
import image from './shaders/image.glsl?raw';
import shape from './shaders/shape.glsl?raw';
import vertex from './shaders/vertex.glsl?raw';

/** How to shade a run of triangles. */
export type Material =
  | { readonly program: 'shape' }
  | {
      readonly program: 'copy';
      readonly texture: TextureSource;
      readonly blends: boolean;
      readonly filter: 'nearest' | 'linear';
    }
  | {
      readonly program: 'image';
      readonly texture: TextureSource;
      readonly edges: readonly number[];
      readonly blend: Blend;
    };

/** From this index on, until the next run. */
export interface Run {
  readonly start: number;
  readonly material: Material;
}

/** The Pixi objects that turn batches into draw calls. */
export class Gpu {
  private readonly uniforms = new UniformGroup({
    uProjection: { value: new Float32Array(4), type: 'vec4<f32>' },
    uEdges: { value: new Float32Array(4), type: 'vec4<f32>' },
  });
  private readonly shaders = {
    shape: this.createShader(shape, ['uTextSheet', 'uLayerSheet', 'uDustSheet']),
    image: this.createShader(image, ['uTexture']),
    copy: this.createShader(copy, ['uTexture']),
  };
  private readonly vertices = createBuffer(new Float32Array(VERTEX_WORDS), BufferUsage.VERTEX);
  private readonly indices = createBuffer(new Uint32Array(3), BufferUsage.INDEX);
  private readonly geometry = createGeometry(this.vertices, this.indices);
  private readonly state = State.for2d();
  private targetHeight = 0;
  private isScreen = false;

  constructor(private readonly renderer: WebGLRenderer) {}

  /** No texture means the screen. */
  bind(texture: TextureSource | undefined): void {
    const target = this.renderer.renderTarget.bind({
      target: texture ?? this.renderer.view.renderTarget,
      clear: false,
    });
    this.isScreen = !texture;
    this.targetHeight = target.pixelHeight;
    const up = this.isScreen ? -1 : 1;
    this.uniforms.uniforms.uProjection.set([2 / target.pixelWidth, (2 * up) / target.pixelHeight, -1, -up]);
  }

  clear({ x, y, width, height }: Rect, color: PackedColor): void {
    const { gl } = this.renderer;
    gl.enable(gl.SCISSOR_TEST);
    gl.scissor(x, this.isScreen ? this.targetHeight - y - height : y, width, height);
    this.renderer.renderTarget.clear(undefined, gl.COLOR_BUFFER_BIT, unpackColor(color));
    gl.disable(gl.SCISSOR_TEST);
  }

  /** Draws the batch and empties it. */
  draw(
    batch: Batch,
    runs: readonly Run[],
    textSheet?: TextureSource,
    layerSheet?: TextureSource,
    dustSheet?: TextureSource,
  ): void {
    if (batch.indexCount === 0) return;
    this.vertices.setDataWithSize(batch.floats, batch.vertexCount * VERTEX_WORDS, false);
    this.indices.setDataWithSize(batch.indices, batch.indexCount, false);
    this.shaders.shape.resources.uTextSheet = textSheet ?? Texture.EMPTY.source;
    this.shaders.shape.resources.uLayerSheet = layerSheet ?? Texture.EMPTY.source;

    this.shaders.shape.resources.uDustSheet = dustSheet ?? Texture.EMPTY.source;
    runs.forEach(({ start, material }, i) => {
      const size = (runs[i + 1]?.start ?? batch.indexCount) - start;
      if (size === 0) return;
      const shader = this.shaders[material.program];
      if (material.program !== 'shape') shader.resources.uTexture = material.texture;
      if (material.program === 'copy' && material.texture.style.scaleMode !== material.filter) {
        material.texture.style.scaleMode = material.filter;
        material.texture.style.update();
      }
      if (material.program === 'image') this.uniforms.uniforms.uEdges.set(material.edges);
      this.uniforms.update();
      this.state.blendMode = material.program === 'image' ? material.blend : 'normal';
      this.state.blend = material.program !== 'copy' || material.blends;
      this.renderer.encoder.draw({ geometry: this.geometry, shader, state: this.state, start, size });
      // Pixi destroys a shader's bindings along with any texture still among them.
      if (material.program !== 'shape') shader.resources.uTexture = Texture.EMPTY.source;
    });
    batch.clear();
  }

  destroy(): void {
    this.geometry.destroy(true);
    for (const shader of Object.values(this.shaders)) shader.destroy();
  }

  private createShader(fragment: string, samplers: readonly string[]): Shader {
    const textures = Object.fromEntries(samplers.map((name) => [name, Texture.EMPTY.source]));
    const glProgram = GlProgram.from({ vertex, fragment, preferredFragmentPrecision: 'highp' });
    return new Shader({ glProgram, resources: { uniforms: this.uniforms, ...textures } });
  }
}

function createBuffer(data: Float32Array | Uint32Array, usage: BufferUsage): Buffer {
  return new Buffer({ data, usage: usage | BufferUsage.COPY_DST, shrinkToFit: false });
}

function createGeometry(buffer: Buffer, indexBuffer: Buffer): Geometry {
  const stride = VERTEX_WORDS * 4;
  return new Geometry({
    indexBuffer,
    attributes: {
      aPosition: { buffer, stride, offset: 0, format: 'float32x2' },
      aLocal: { buffer, stride, offset: 8, format: 'float32x4' },
      aShape: { buffer, stride, offset: 24, format: 'float32x3' },
      aFill: { buffer, stride, offset: 36, format: 'unorm8x4' },
      aStroke: { buffer, stride, offset: 40, format: 'unorm8x4' },
    },
  });
}
