import {
  Circle,
  Cloud,
  Cylinder,
  Diamond,
  Eraser,
  Frame,
  Hand,
  Hexagon,
  Highlighter,
  Image,
  Laser,
  Lasso,
  MessageSquare,
  MousePointer2,
  MoveUpRight,
  Pencil,
  ScissorsLineDashed,
  Slash,
  Square,
  Squircle,
  Star,
  Sticker,
  StickyNote,
  Triangle,
  Type,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Bar } from '../controls/bar';
import { useSummary } from '../summary';
import { ToolSlot } from './tool-slot';

const SELECTING = { 'tool-select': MousePointer2, 'tool-lasso': Lasso };
const HAND = { 'tool-hand': Hand };
const INKS = { 'tool-pen': Pencil, 'tool-highlighter': Highlighter, 'tool-laser': Laser };
const ERASERS = { 'tool-eraser': Eraser, 'tool-stroke-eraser': ScissorsLineDashed };
const SHAPES = {
  'tool-rectangle': Square,
  'tool-rounded-box': Squircle,
  'tool-ellipse': Circle,
  'tool-diamond': Diamond,
  'tool-triangle': Triangle,
  'tool-star': Star,
  'tool-hexagon': Hexagon,
  'tool-cylinder': Cylinder,
  'tool-cloud': Cloud,
  'tool-speech-bubble': MessageSquare,
};
const LINES = { 'tool-arrow': MoveUpRight, 'tool-line': Slash };
const LOOKING = { 'tool-select': MousePointer2, ...HAND, 'tool-laser': Laser };
const EXTRAS = { 'tool-frame': Frame, 'insert-image': Image, stickers: Sticker };

export function Toolbar(): ReactNode {
  const isNarrow = useSummary((summary) => summary.isNarrow);
  if (useSummary((summary) => summary.isReadOnly))
    return (
      <Bar label="Tools" className="wb-toolbar">
        {Object.entries(LOOKING).map(([id, icon]) => (
          <ToolSlot key={id} tools={{ [id]: icon }} />
        ))}
      </Bar>
    );
  return (
    <Bar label="Tools" className="wb-toolbar">
      <ToolSlot
        name="Selecting"
        tools={isNarrow ? { ...SELECTING, ...HAND } : SELECTING}
        opens="when-current"
      />
      {!isNarrow && <ToolSlot tools={HAND} />}
      <hr />
      <ToolSlot name="Pens" tools={INKS} />
      <ToolSlot name="Erasers" tools={ERASERS} />
      <hr />
      <ToolSlot name="Shapes" tools={SHAPES} />
      <ToolSlot name="Lines" tools={LINES} />
      <ToolSlot tools={{ 'tool-text': Type }} />
      <ToolSlot tools={{ 'tool-note': StickyNote }} />
      <hr />
      {isNarrow ? (
        <ToolSlot name="More tools" tools={EXTRAS} opens="only" />
      ) : (
        Object.entries(EXTRAS).map(([id, icon]) => <ToolSlot key={id} tools={{ [id]: icon }} />)
      )}
    </Bar>
  );
}
