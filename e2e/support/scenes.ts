/** Numbers from 0 to 1 that are the same for the same seed. */
export function seeded(seed: number) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const steps = Array.from({ length: 40 }, (_, i) => i);
const loops = steps.flatMap((i) => [10 + 2 * i + 15 * Math.sin(i / 2), 35 + 30 * Math.cos(i / 2)]);
const pressures = steps.map((i) => 0.5 + 0.5 * Math.sin(i / 5));

const LOOKS = [
  {},
  { props: { fill: '#a5d8ff', strokeWidth: 12 } },
  { rotation: 0.4, props: { fill: 'gold', strokeWidth: 0.5 } },
  { rotation: 0.2, skew: 0.5, props: { fill: 'pink', strokeWidth: 6 } },
  { opacity: 0.5, props: { fill: 'red', strokeWidth: 14 } },
  { props: { fill: '#0f08', stroke: '#00f8', strokeWidth: 14 } },
  { rotation: 1, props: { fill: 'teal', stroke: 'transparent' } },
  { height: 5, props: { strokeWidth: 8 } },
  { flip: true, props: { text: 'A label' } },
];

/** Every kind of primitive in every kind of paint, in about 1,150 x 450 units. */
export const SAMPLER = [
  ...['rectangle', 'ellipse', 'diamond'].flatMap((type) => LOOKS.map((look) => ({ type, ...look }))),
  { type: 'line' },
  { type: 'line', opacity: 0.4, props: { strokeWidth: 20, points: [0, 0, 100, 70, 100, 0, 0, 70] } },
  { type: 'pen', props: { points: loops } },
  { type: 'pen', props: { points: loops, pressures, strokeWidth: 8 } },
  { type: 'pen', opacity: 0.5, props: { points: loops, strokeWidth: 12, stroke: 'red' } },
  { type: 'pen', props: { points: [30, 30], strokeWidth: 12 } },
  { type: 'text', props: { text: 'The quick brown fox' } },
  { type: 'text', rotation: 0.5, skew: 0.2, opacity: 0.6, props: { text: 'Turned Привет' } },
  { type: 'rectangle', height: 0, props: { strokeWidth: 6 } },
].map((element, i) => ({
  x: 20 + 125 * (i % 9),
  y: 30 + 105 * Math.floor(i / 9),
  width: 100,
  height: 70,
  ...element,
}));

const FILLS = ['#ffc9c9', '#b2f2bb', '#a5d8ff', '#ffec99', 'transparent'];

/** Overlapping elements of all kinds, scattered over `width` x `height` units. */
export function scatter(count: number, seed: number, width: number, height: number) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const propsOf = { text: () => ({ text: 'Some words' }), pen: () => ({ points: loops }) };
  return Array.from({ length: count }, () => {
    const type = pick(['rectangle', 'rectangle', 'ellipse', 'diamond', 'text', 'pen']);
    return {
      type,
      x: random() * width,
      y: random() * height,
      width: 40 + random() * 100,
      height: 30 + random() * 80,
      rotation: pick([0, 0, random() * 6]),
      opacity: pick([1, 1, 1, 0.6]),
      props: propsOf[type]?.() ?? { fill: pick(FILLS) },
    };
  });
}
