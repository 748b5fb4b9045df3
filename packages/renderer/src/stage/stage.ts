import { isDeepEqual } from '@warpboard/document';
import {
  Extent,
  Matrix,
  padRect,
  rectOverlap,
  roundOut,
  transformRect,
  type Rect,
} from '@warpboard/editor-utils';
import { packColor } from '../color';
import type { ImageCache } from '../images/image-cache';
import type { Draft, Preview } from '../scene/preview';
import type { Camera } from '../viewport';
import { Budget, Slice } from './budget';
import { Easel, patchesFrom } from './easel';
import { Lift } from './lift';
import { Overview } from './overview';
import { Pace } from './pace';
import type { Painter, Patch } from './painter';
import { BLEED, pixelRectOf, worldRectOf, type Picture } from './picture';
import { Screen } from './screen';
import { ViewPainter } from './view-painter';

/** A draft that touches fewer elements is always painted exactly. */
const MIN_LIFT_COUNT = 300;
const MAX_EXACT_COUNT = 4000;
const MIN_LIFT_WORK = 3000;
const WORK_PER_VIEW = 4;
/** An unfinished picture is given up once the zoom has left it this far behind. */
const MAX_ZOOM_LAG = 2;

export interface Look {
  readonly background: string;
  readonly accent: string;
  readonly pixelRatio: number;
  readonly isDark: boolean;
  readonly hasGrid: boolean;
}

interface FrameResult {
  readonly presented: boolean;
  /** All that is in view is exact. */
  readonly sharp: boolean;
  readonly settled: boolean;
}

/** Decides, frame by frame, what to repaint and which kept pixels to show. */
export class Stage {
  private readonly pace: Pace;
  private readonly screen: Screen;
  private readonly easel: Easel;
  private readonly views: ViewPainter;
  private readonly overview: Overview;
  private current: Picture | undefined;
  /** The last finished picture at another zoom. */
  private previous: Picture | undefined;
  private lift: Lift | undefined;
  /** The matrix with which the lift is on screen, if it is. */
  private liftedBy: Matrix | undefined;
  private camera: Camera = { x: 0, y: 0, zoom: 0 };
  private draft: Draft | undefined;
  /** The draft that `current` shows, and where. */
  private paintedDraft: Draft | undefined;
  private footprint: Rect[] = [];
  /** What was in view when `current` was last worked on. */
  private shownRect: Rect | undefined;
  private readonly floatingExtent = new Extent();
  private guests: Preview['guests'] = [];
  /** What it last took to paint a draft exactly. */
  private draftWork = 0;

  constructor(
    private readonly painter: Painter,
    private readonly preview: Preview,
    private readonly images: ImageCache,
    now: () => number,
  ) {
    this.views = new ViewPainter(painter, preview, images);
    this.pace = new Pace(now);
    this.screen = new Screen(painter);
    this.easel = new Easel(painter, this.screen, new Budget(now), preview, this.views);
    this.overview = new Overview(this.easel);
    painter.wiped.listen(() => this.reset());
  }

  /** The size is in device pixels. */
  configure(width: number, height: number, { background, accent, pixelRatio, isDark, hasGrid }: Look): void {
    this.screen.resize(width, height, pixelRatio);
    this.easel.background = packColor(background);
    this.easel.hasGrid = hasGrid;
    this.views.isDark = isDark;
    this.views.setAccent(accent);
    this.views.pixelRatio = pixelRatio;
    this.reset();
  }

  /** Forgets all kept pixels. */
  reset(): void {
    this.lift?.discard();
    this.easel.discard(this.current);
    this.easel.discard(this.previous);
    this.overview.discard();
    this.easel.destroySpares();
    this.current = this.previous = this.lift = this.liftedBy = undefined;
    this.preview.scene.changed.emit();
  }

  /** Paints one frame for a camera in CSS pixels. Says whether the screen changed, and whether all is done. */
  frame({ x, y, zoom }: Camera): FrameResult {
    const ratio = this.views.pixelRatio;
    const camera = { x: x * ratio, y: y * ratio, zoom: zoom * ratio };
    const cameraMoved = !isDeepEqual(camera, this.camera);
    const isZooming = camera.zoom !== this.camera.zoom;
    const draftChanged = this.preview.draft !== this.draft;
    this.camera = camera;
    const wetBefore = this.draft?.wet;
    this.draft = this.preview.draft;
    if (wetBefore && wetBefore !== this.draft?.wet) this.floatingExtent.addEdges(wetBefore.extent);
    if (cameraMoved) this.images.releaseAll();

    const damage = this.preview.scene.takeDamage();
    const isDamaged = damage.length > 0;
    this.updateLift(isDamaged);
    for (const kept of [this.current, this.previous, this.overview.picture, this.lift]) {
      for (const rect of damage) kept?.invalidate(rect);
    }
    if (this.current && (cameraMoved || draftChanged || isDamaged)) this.pace.noteChange();

    const { isHandMoving, isStreaming } = this.pace;
    // Typing is a stream of changes too, but the board must not blur for that.
    const isSweeping = cameraMoved || draftChanged || (isDamaged && this.preview.outlinesSelection);
    if (!isHandMoving) this.screen.sharpen();
    else if (isStreaming && isSweeping) this.screen.hurry(isZooming);
    this.images.hold(this.draft !== undefined && isHandMoving);

    const { lift } = this;
    const matrix = this.draft?.move?.matrix;
    if (lift && matrix && isHandMoving && (draftChanged || this.liftedBy || !lift.isReady))
      return this.showLift(lift, matrix);
    return this.showBoard({ cameraMoved, draftChanged, isDamaged });
  }

  private showLift(lift: Lift, matrix: Matrix): FrameResult {
    this.easel.budget.open(lift.isReady ? Slice.motion : Slice.rest);
    lift.update(matrix, this.camera);
    const patches = lift.patches(matrix, this.camera);
    if (patches) this.liftedBy = matrix;
    this.present(this.easel.screenRect, patches);
    return { presented: true, sharp: false, settled: false };
  }

  private showBoard({
    cameraMoved,
    draftChanged,
    isDamaged,
  }: Record<'cameraMoved' | 'draftChanged' | 'isDamaged', boolean>): FrameResult {
    const { isAtRest } = this.pace;
    this.easel.budget.open(this.pace.sliceFor(isDamaged || draftChanged));
    const workBefore = this.painter.work;
    const pictureBefore = this.current;
    this.settleLift(this.liftedBy);
    const current = this.pictureToWorkOn(isAtRest);
    if (this.draft !== this.paintedDraft || (this.draft && isDamaged)) this.repaintDraft(current);
    const isSharp =
      this.easel.fill(current, this.visibleRect) && current.suits(this.camera) && !this.screen.isCoarse;

    const painted = current.takePainted();
    if (draftChanged || this.guests !== this.preview.guests) this.addFloating(painted);
    const changed =
      cameraMoved || current !== pictureBefore || this.screen.isBlank
        ? this.easel.screenRect
        : this.onScreen(painted);
    if (changed) this.present(changed);

    if (this.painter.work !== workBefore) this.pace.notePainting();
    const isPrepared =
      isSharp && this.pace.isAtLeisure && !this.images.isHeld && this.prepareForMotion(current);
    this.painter.flush();
    // The budget learns from the frame that follows any painting, so that frame must come.
    return {
      presented: changed !== undefined,
      sharp: isSharp,
      settled: isPrepared && this.painter.work === workBefore,
    };
  }

  /** Grows `extent` by where elements float over the picture now, and where they did before. */
  private addFloating(extent: Extent): void {
    extent.addEdges(this.floatingExtent);
    this.floatingExtent.clear();
    this.guests = this.preview.guests;
    for (const view of [...this.preview.floating, ...this.guests])
      this.floatingExtent.addEdges(view, view.reach);
    extent.addEdges(this.floatingExtent);
    if (this.draft?.wet) extent.addEdges(this.draft.wet.takeChanged());
  }

  private onScreen(world: Extent): Rect | undefined {
    if (world.isEmpty) return undefined;
    return rectOverlap(
      roundOut(padRect(pixelRectOf(world.toRect(), this.camera), BLEED)),
      this.easel.screenRect,
    );
  }

  private get visibleRect(): Rect {
    return worldRectOf(this.easel.screenRect, this.camera);
  }

  /**
   * While the zoom changes, a picture is finished at the zoom it began with, and only then is the
   * next begun. Where one fits in a frame, every frame is therefore sharp.
   */
  private pictureToWorkOn(isAtRest: boolean): Picture {
    let current = (this.current ??= this.easel.createPicture(this.camera));
    if (!current.suits(this.camera)) {
      const lag = Math.abs(Math.log(current.camera.zoom / this.camera.zoom));
      const isFinished = current.isFinished(this.shownRect ?? this.visibleRect);
      if (isAtRest || (lag > 0 && isFinished) || lag > Math.log(MAX_ZOOM_LAG)) {
        const keep = isFinished || !this.previous;
        this.easel.discard(keep ? this.previous : current);
        if (keep) this.previous = current;
        current = this.current = this.easel.createPicture(this.camera);
      }
    }
    this.shownRect = this.visibleRect;
    current.centreOn(this.shownRect);
    return current;
  }

  /** A light draft is painted whole in each frame, so that it never tears. */
  private repaintDraft(current: Picture): void {
    const before = this.footprint;
    this.paintedDraft = this.draft;
    this.footprint = this.preview.footprint();
    const changed = [...before, ...this.footprint];
    for (const rect of changed) {
      current.invalidate(rect);
      this.previous?.invalidate(rect);
    }
    if (this.lift || !this.draft) return;
    const extent = new Extent();
    for (const rect of changed) extent.addRect(rect);
    const shown = this.onScreen(extent);
    const workBefore = this.painter.work;
    if (shown) this.easel.fill(current, worldRectOf(shown, this.camera), { atOnce: true });
    this.draftWork = this.painter.work - workBefore;
  }

  private updateLift(wasCommitted: boolean): void {
    const { moving, draft, scene } = this.preview;
    if (this.lift && this.lift.moving !== moving) {
      this.settleLift(wasCommitted ? this.liftedBy : this.liftedBy && new Matrix());
      this.lift.discard();
      this.lift = undefined;
    }
    if (!moving) this.draftWork = 0;
    if (this.lift || !moving || !draft?.move || !this.current) return;

    const countIn = (rect: Rect): number => {
      const shown = rectOverlap(rect, this.visibleRect);
      let count = 0;
      // Counting stops once the answer is plain.
      if (shown) scene.some(shown, 0, () => ++count > MAX_EXACT_COUNT);
      return count;
    };
    const affordable = Math.max(
      MIN_LIFT_COUNT,
      Math.min(MAX_EXACT_COUNT, this.easel.budget.workIn(Slice.motion) / WORK_PER_VIEW),
    );
    const pulled = moving.strained.reduce(
      (extent, view) => extent.addEdges(view),
      new Extent().addRect(moving.inkBounds),
    );
    const isHeavy =
      this.draftWork > Math.max(MIN_LIFT_WORK, this.easel.budget.workIn(Slice.motion)) ||
      (draft.records && moving.count > affordable) ||
      countIn(pulled.toRect()) > affordable ||
      countIn(transformRect(moving.inkBounds, draft.move.matrix)) > affordable;
    if (!isHeavy) return;
    const isEverything = moving.count === scene.inkCount && !moving.copies && !this.easel.hasGrid;
    this.lift = new Lift(this.easel, moving, this.current, {
      isEverything,
      footprint: this.footprint,
    });
  }

  /** Turns the lift's likeness into the current picture, to be made exact cell by cell. */
  private settleLift(matrix: Matrix | undefined): void {
    const patches = matrix && this.lift?.patches(matrix, this.camera);
    this.liftedBy = undefined;
    if (!patches) return;
    this.easel.discard(this.current);
    this.easel.discard(this.previous);
    this.previous = undefined;
    this.current = this.easel.createPicture(this.camera);
    this.easel.compose(this.current.surface, this.easel.screenRect, patches);
    this.current.assume(this.easel.screenRect, 'stale');
  }

  /** Paints what the next gesture may need. Returns whether that is done. */
  private prepareForMotion(current: Picture): boolean {
    this.easel.discard(this.previous);
    this.previous = undefined;
    if (this.draft) return true;
    this.preview.scene.tidy();
    return (
      this.easel.fill(current, current.reach) && this.overview.update(this.preview.scene.inkBounds, current)
    );
  }

  /** The rest of the screen keeps what it showed. */
  private present(changed: Rect, likeness?: readonly Patch[]): void {
    const { screen, preview } = this;
    const region = screen.regionOf(changed);
    const camera = screen.cameraOf(this.camera);
    const kept = [this.current, this.previous, this.overview.picture];
    const patches = likeness?.map((patch) => screen.patchOf(patch)) ?? patchesFrom(kept, region, camera);
    this.easel.compose(this.painter.screen, region, patches);
    this.views.paint(likeness ? preview.strained : preview.floating, camera, region);
    if (this.guests.length > 0) this.views.paint(this.guests, camera, region);
    const wet = this.draft?.wet?.viewsIn(worldRectOf(padRect(region, BLEED), camera));
    if (wet) this.views.paint(wet, camera, region);
    this.painter.flush();
    screen.isBlank = false;
  }
}
