import type { Editor } from '@warpboard/editor';
import {
  clipPolygon,
  padRect,
  rectAround,
  rectContains,
  rectOverlap,
  rectsMeet,
  type Point,
  type Rect,
} from '@warpboard/editor-utils';
import { Flag, maskOf, type ViewModel } from '@warpboard/renderer';
import { unitOf } from '../select/selectable';

/** What is smaller than this on screen does not attract. */
const MIN_PIXELS = 10;
/** Where more than this are in view, only those round the pointer attract. */
const MAX_TARGETS = 600;
/** Boxes are gathered this share of their region beyond it, so that they serve for many moves. */
const SLACK = 0.15;
const MIN_REACH_PIXELS = 24;

interface Gathering {
  readonly boxes: readonly Rect[];
  readonly region: Rect;
  /** How far from the pointer things attract, in world units. */
  readonly reach: number;
  readonly zoom: number;
}

/** The boxes that attract during one gesture. */
export class Targets {
  private gathered: Gathering | undefined;
  private readonly boxes = new Map<ViewModel, Rect>();
  private edited: { views: Set<ViewModel>; holders: Set<ViewModel> } | undefined;

  /** `changing` are the elements that the gesture changes. They do not attract, nor does what moves with them. */
  constructor(
    private readonly editor: Editor,
    private readonly changing: readonly ViewModel[],
  ) {}

  around(pointer: Point): Rect[] {
    const { zoom, visibleRect } = this.editor.viewport;
    let { gathered } = this;
    if (
      !gathered ||
      Math.abs(gathered.zoom / zoom - 1) > SLACK ||
      !rectContains(gathered.region, this.regionAround(pointer, gathered.reach))
    )
      gathered = this.gathered = this.gather(pointer);
    return gathered.boxes.filter((box) => rectsMeet(box, visibleRect));
  }

  private regionAround(pointer: Point, reach: number): Rect {
    const { visibleRect } = this.editor.viewport;
    return rectOverlap(padRect(rectAround([pointer]), reach), visibleRect) ?? rectAround([pointer]);
  }

  private gather(pointer: Point): Gathering {
    const { scene, viewport } = this.editor;
    const { zoom } = viewport;
    const whole = Math.max(viewport.width, viewport.height) / zoom;
    for (let reach = whole; ; reach /= 2) {
      const region = padRect(this.regionAround(pointer, reach), SLACK * reach);
      const units = new Set<ViewModel>();
      const isCrowded = scene.some(
        region,
        MIN_PIXELS / zoom,
        (view) => this.attracts(view) && units.add(this.unitOf(view)).size > MAX_TARGETS,
      );
      if (!isCrowded || reach * zoom < MIN_REACH_PIXELS)
        return { boxes: [...units].map((unit) => this.boxOf(unit)), region, reach, zoom };
    }
  }

  private attracts(view: ViewModel): boolean {
    if (this.changing.length > 0 && view.inherits(Flag.moving)) return false;
    const { types } = this.editor;
    if (types.of(view.record)?.isFreehand || types.isConnector(view.record)) return false;
    if (this.relatives.views.has(view)) return false;
    const mask = view.parent && maskOf(view);
    return !mask || clipPolygon(mask, view.inkBounds).length > 0;
  }

  /** A group counts as one box, except to its own members. */
  private unitOf(view: ViewModel): ViewModel {
    const { holders } = this.relatives;
    const outermost = unitOf(this.editor, view);
    if (!holders.has(outermost)) return outermost;
    let unit = view;
    while (unit !== outermost && !holders.has(unit.parent!)) unit = unit.parent!;
    return unit;
  }

  private get relatives(): { views: Set<ViewModel>; holders: Set<ViewModel> } {
    if (this.edited) return this.edited;
    const holders = new Set<ViewModel>();
    for (const view of this.changing)
      for (let above = view.parent; above && !holders.has(above); above = above.parent) holders.add(above);
    // Those that a draft moves are flagged already, and there may be a great many of them.
    const views = new Set(this.editor.preview.moving?.views === this.changing ? [] : this.changing);
    return (this.edited = { views, holders });
  }

  private boxOf(unit: ViewModel): Rect {
    const box = this.boxes.get(unit) ?? unit.bounds;
    if (!unit.hasInk) this.boxes.set(unit, box);
    return box;
  }
}
