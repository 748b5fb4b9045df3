import type { Editor, Mark, PointerInput } from '@warpboard/editor';
import { distance, lerp, type Point } from '@warpboard/editor-utils';
import { ribbonThrough } from './ribbon';

/** Closer samples would show the stairs of the pixel grid. */
const STEP_PIXELS = 5;
/** The tail grows to its full width over this many radii. */
const TAPER_RADII = 14;

interface Sample extends Point {
  readonly time: number;
}

interface Trail {
  /** In the world, oldest first. */
  readonly samples: Sample[];
  /** In pixels. */
  readonly radius: number;
}

/** Every world position of the pointer since its last event. */
export const pathOf = ({ viewport }: Editor, input: PointerInput): Point[] =>
  input.samples?.map(({ point }) => viewport.getLocalPoint(point)) ?? [input.world];

/** Tapering trails that die away from the tail. They stay put on the board, and ask for frames only while they show. */
export class Trails {
  private trails: Trail[] = [];

  constructor(
    private readonly editor: Editor,
    style: 'trail' | 'laser',
    private readonly lifeMs: number,
  ) {
    editor.frames.tick.listen(() => this.age());
    editor.input.handlers.push({
      marks: () =>
        this.trails
          .flatMap((trail) => this.polygonsOf(trail))
          .map((points): Mark => ({ style, points, closed: true })),
    });
  }

  /** Begins a trail, and returns the function that lengthens it. */
  begin(start: Point, radius: number): (to: Point) => void {
    const { clock, frames, viewport } = this.editor;
    const trail: Trail = { samples: [], radius };
    const { samples } = trail;
    let head = start;
    return (to) => {
      if (distance(to, head) === 0) return;
      const time = clock.now();
      if (samples.length === 0) {
        samples.push({ ...head, time });
        this.trails.push(trail);
      }
      // The head follows the pointer closely, and is kept only once it is a full step from the sample before.
      if (samples.length > 1 && distance(samples.at(-2)!, head) * viewport.zoom < STEP_PIXELS) samples.pop();
      samples.push({ ...(head = to), time });
      frames.request();
    };
  }

  private age(): void {
    const oldest = this.editor.clock.now() - this.lifeMs;
    for (const { samples } of this.trails) {
      const alive = samples.findIndex(({ time }) => time > oldest);
      const [dead, next] = [samples[alive - 1], samples[alive]];
      if (!next) samples.length = 0;
      else if (dead)
        samples.splice(0, alive, {
          ...lerp(dead, next, (oldest - dead.time) / (next.time - dead.time)),
          time: oldest,
        });
    }
    this.trails = this.trails.filter(({ samples }) => samples.length > 0);
    if (this.trails.length > 0) this.editor.frames.request();
  }

  private polygonsOf({ samples, radius }: Trail) {
    const { clock, viewport } = this.editor;
    const now = clock.now();
    let length = 0;
    return ribbonThrough(
      samples.map((sample, i) => {
        length += distance(sample, samples[i - 1] ?? sample) * viewport.zoom;
        const youth = Math.max(0, 1 - (now - sample.time) / this.lifeMs);
        const share = Math.min(youth, length / (TAPER_RADII * radius));
        return { ...viewport.getGlobalPoint(sample), radius: radius * share * (2 - share) };
      }),
    );
  }
}
