/**
 * The boards that can be timed, in a form that belongs to no product. A board is
 * `{ width, height, elements, probeIndex }`, with its top-left corner at the origin. The probe is an
 * uncovered, filled element at the centre: gestures grab it, and checks watch it.
 */
export const BOARDS = {
  /** 50% rectangles, 30% ellipses, 10% text and 10% pen strokes; 30% are rotated. */
  mixed: (count, seed) => scatteredBoard(count, seed, randomElement, 150),
  /** Notes of 3 to 14 words. */
  notes: (count, seed) => scatteredBoard(count, seed, randomNote, 260),
  /** Handwriting: looping strokes of 80 points. */
  strokes: (count, seed) => scatteredBoard(count, seed, randomStroke, 110),
};

const ASPECT_RATIO = 5 / 4;
const PEN_POINT_COUNT = 30;
const STROKE_POINT_COUNT = 80;
const NOTE_SIZE = 200;
const FONT_SIZE = 18;
const STROKE_WIDTH = 2;
const WORDS = ['idea', 'plan', 'draft', 'review', 'launch', 'risk', 'owner', 'next', 'goal', 'scope'];
const COLORS = [
  { name: 'blue', stroke: '#1971c2', fill: '#a5d8ff' },
  { name: 'green', stroke: '#2f9e44', fill: '#b2f2bb' },
  { name: 'red', stroke: '#e03131', fill: '#ffc9c9' },
  { name: 'orange', stroke: '#f08c00', fill: '#ffec99' },
  { name: 'violet', stroke: '#6741d9', fill: '#d0bfff' },
];

/** One element to each square of `cellSize`, on average. */
function scatteredBoard(count, seed, createElement, cellSize) {
  const random = createRandom(seed);
  const width = Math.sqrt(count * ASPECT_RATIO) * cellSize;
  const height = width / ASPECT_RATIO;
  const elements = Array.from({ length: count }, () => {
    const element = createElement(random);
    do {
      element.x = random.between(0, width - element.width);
      element.y = random.between(0, height - element.height);
    } while (isNear(element, width / 2, height / 2));
    return element;
  });

  // Halfway up the stack, because the topmost element is the cheapest one to drag.
  const probeIndex = Math.floor(count / 2);
  elements[probeIndex] = {
    type: 'rectangle',
    x: width / 2 - 60,
    y: height / 2 - 45,
    width: 120,
    height: 90,
    rotation: 0,
    color: COLORS[0],
    strokeWidth: STROKE_WIDTH,
  };
  return { width, height, elements, probeIndex };
}

function randomElement(random) {
  const kind = random.between(0, 1);
  const element = {
    width: random.between(40, 140),
    height: random.between(40, 110),
    rotation: random.between(0, 1) < 0.3 ? random.between(0, 2 * Math.PI) : 0,
    color: random.pick(COLORS),
    strokeWidth: STROKE_WIDTH,
  };
  if (kind < 0.5) return { ...element, type: 'rectangle' };
  if (kind < 0.8) return { ...element, type: 'ellipse' };
  if (kind < 0.9) {
    const text = `${random.pick(WORDS)} ${Math.floor(random.between(0, 10_000))}`;
    return { ...element, type: 'text', text, fontSize: FONT_SIZE, width: 120, height: FONT_SIZE * 1.25 };
  }
  return { ...element, type: 'pen', points: randomWave(element, random) };
}

function randomNote(random) {
  const text = Array.from({ length: random.between(3, 15) }, () => random.pick(WORDS)).join(' ');
  const look = { color: random.pick(COLORS), text, fontSize: FONT_SIZE };
  return { type: 'note', width: NOTE_SIZE, height: NOTE_SIZE, rotation: 0, ...look };
}

function randomStroke(random) {
  const [width, height, loops] = [random.between(60, 160), random.between(20, 50), random.between(2, 7)];
  const points = Array.from({ length: STROKE_POINT_COUNT }, (_, index) => {
    const progress = index / (STROKE_POINT_COUNT - 1);
    const turn = progress * loops * 2 * Math.PI;
    return [10 + progress * (width - 20) + 10 * Math.sin(turn), (height * (1 + Math.cos(turn))) / 2];
  });
  return {
    type: 'pen',
    width,
    height,
    rotation: 0,
    color: random.pick(COLORS),
    strokeWidth: STROKE_WIDTH,
    points,
  };
}

/** `[x, y]` pairs that fill the element's box. */
function randomWave({ width, height }, random) {
  const phase = random.between(0, 2 * Math.PI);
  const turns = random.between(1, 3);
  return Array.from({ length: PEN_POINT_COUNT }, (_, index) => {
    const progress = index / (PEN_POINT_COUNT - 1);
    return [progress * width, ((1 + Math.sin(phase + progress * turns * 2 * Math.PI)) * height) / 2];
  });
}

function isNear(element, x, y) {
  const reach = Math.hypot(element.width, element.height) / 2 + 20;
  return Math.hypot(element.x + element.width / 2 - x, element.y + element.height / 2 - y) < reach;
}

/** A counter passed through an integer hash, so that a seed gives the same board everywhere. */
export function createRandom(seed) {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  const between = (low, high) => {
    counter = (counter + 0x9e3779b9) | 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return low + (((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32) * (high - low);
  };
  return { between, pick: (items) => items[Math.floor(between(0, items.length))] };
}
