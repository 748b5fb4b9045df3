import { withFields } from '@warpboard/document';
import { clickOrDrag, type CommitOptions, type Plugin, type PointerInput } from '@warpboard/editor';
import {
  angle,
  clamp,
  Extent,
  multiply,
  rectCentre,
  roundTo,
  subtract,
  type Tilt,
} from '@warpboard/editor-utils';
import { MAX_TILT, type PictureShape, type PictureTilt } from '@warpboard/elements';
import { addPictureMode, nearestHandle } from '../picture/picture-mode';
import { isPicture, shapeOf, shownPicture } from '../picture/selected-picture';
import { selectionOutlines } from '../select/marks';
import { ANGLE_STEP } from '../shared/angle-steps';
import { reshape } from '../shared/reshape';
import { Gimbal } from './gimbal';

export interface TiltState extends Tilt {
  /** Any closer, and the picture would swing past the camera. */
  readonly minDistance: number;
}

declare module '@warpboard/editor' {
  interface EditorCommands {
    /** How the selected picture is being tilted, while it is. */
    getTiltState(): TiltState | undefined;
    /** Changes the selected picture's tilt. A `distance` of undefined makes it orthographic. */
    setTilt(changes: Partial<Tilt>, options?: CommitOptions): void;
  }
}

const DEFAULT_PERSPECTIVE = 0.4;
const PICTURE_GAIN = 0.3;

const minDistanceOf = ({ size }: PictureShape): number =>
  Math.ceil(0.7 * Math.hypot(size.width, size.height));

/** The tilt that the picture has, or a level one about the middle of its warped shape. */
function tiltOf(shape: PictureShape): PictureTilt {
  const { tilt, warp } = shape.element.props;
  if (tilt) return tilt;
  const level = { yaw: 0, pitch: 0, roll: 0, distance: minDistanceOf(shape) / DEFAULT_PERSPECTIVE };
  if (!warp) return level;
  const { x, y } = rectCentre(new Extent().addFlat(shape.grid.points).toRect());
  return { ...level, pivot: { x: x / shape.element.width, y: y / shape.element.height } };
}

/** Turning a picture in 3D. */
export const tiltPlugin: Plugin = (editor) => {
  const { selection } = editor;
  const gimbal = (): Gimbal => new Gimbal(editor, tiltOf(shownPicture(editor).shape));
  const isOnControl = (input: PointerInput): boolean => {
    const { x, y } = gimbal().rolled.applyInverse(input.point);
    return (
      Math.hypot(x, y) <= 1 ||
      nearestHandle(gimbal().handles, input) >= 0 ||
      editor.hitTest(input.world) === selection.only?.id
    );
  };

  const drag = (press: PointerInput) => {
    const view = selection.only!;
    const start = tiltOf(shapeOf(editor, view));
    const { rolled, unrolled, handles } = gimbal();
    const isRoll = handles[nearestHandle(handles, press)]?.name === 'roll';
    const grabbed = rolled.applyInverse(press.point);
    // The picture itself turns more gently than the small ball does.
    const gain = Math.hypot(grabbed.x, grabbed.y) <= 1 ? 1 : PICTURE_GAIN;
    return reshape(editor, ({ point, shift }) => {
      const step = (radians: number): number => (shift ? roundTo(radians, ANGLE_STEP) : radians);
      const turn = (radians: number): number => clamp(step(radians), -MAX_TILT, MAX_TILT);
      const pull = multiply(subtract(rolled.applyInverse(point), rolled.applyInverse(press.point)), gain);
      const roll = start.roll + angle(unrolled.applyInverse(press.point), unrolled.applyInverse(point));
      const changes = isRoll
        ? { roll: step(Math.atan2(Math.sin(roll), Math.cos(roll))) }
        : { yaw: turn(start.yaw + pull.x), pitch: turn(start.pitch - pull.y) };
      return editor.types.withProps(view.record, { tilt: { ...start, ...changes } });
    });
  };

  const isTilting = addPictureMode(editor, {
    name: 'tilt',
    label: 'Tilt',
    keys: ['shift+t'],
    suits: (view) => isPicture(editor, view),
    handles: () => gimbal().handles,
    marks: () => [...selectionOutlines(editor), ...gimbal().marks],
    cursor: (pointer) => (pointer && isOnControl(pointer) ? 'grab' : 'default'),
    press: (press) => (isOnControl(press) ? clickOrDrag(press, { drag: () => drag(press) }) : undefined),
  });

  editor.provide({
    getTiltState() {
      if (!isTilting()) return undefined;
      const { shape } = shownPicture(editor);
      const { yaw, pitch, roll, distance } = tiltOf(shape);
      return { yaw, pitch, roll, distance, minDistance: minDistanceOf(shape) };
    },
    setTilt(changes, options) {
      const view = selection.only;
      if (!isPicture(editor, view)) throw new Error('Select one image or sticker to tilt.');
      const tilt = withFields(tiltOf(shapeOf(editor, view)), changes);
      editor.updateElements([{ id: view.id, props: { tilt } }], options);
    },
  });
  editor.actions.add('Pictures', {
    id: 'tilt-reset',
    label: 'Reset tilt',
    isEnabled: () => isPicture(editor, selection.only) && selection.only.record.props.tilt !== undefined,
    run: () => editor.updateElements([{ id: selection.only!.id, props: { tilt: undefined } }]),
  });
};
