import bushyMoustache from './props/bushy-moustache.svg?url';
import clownNose from './props/clown-nose.svg?url';
import crown from './props/crown.svg?url';
import handlebarMoustache from './props/handlebar-moustache.svg?url';
import heartGlasses from './props/heart-glasses.svg?url';
import partyHat from './props/party-hat.svg?url';
import roundGlasses from './props/round-glasses.svg?url';
import sunglasses from './props/sunglasses.svg?url';
import topHat from './props/top-hat.svg?url';
import type { Sticker } from './sticker';

const PROPS: readonly Omit<Sticker, 'group'>[] = [
  {
    id: 'round-glasses',
    name: 'Round glasses',
    keywords: ['spectacles', 'eyewear', 'nerd', 'gold'],
    url: roundGlasses,
    fit: { landmark: 'eyes', anchor: { x: 0.5, y: 0.45 }, width: 1.08 },
  },
  {
    id: 'sunglasses',
    name: 'Sunglasses',
    keywords: ['glasses', 'shades', 'eyewear', 'cool', 'summer'],
    url: sunglasses,
    fit: { landmark: 'eyes', anchor: { x: 0.5, y: 0.42 }, width: 1.1 },
  },
  {
    id: 'heart-glasses',
    name: 'Heart glasses',
    keywords: ['sunglasses', 'eyewear', 'love', 'pink'],
    url: heartGlasses,
    fit: { landmark: 'eyes', anchor: { x: 0.5, y: 0.43 }, width: 1.12 },
  },
  {
    id: 'top-hat',
    name: 'Top hat',
    keywords: ['gentleman', 'magic', 'formal'],
    url: topHat,
    fit: { landmark: 'forehead', anchor: { x: 0.5, y: 0.9 }, width: 1.85 },
  },
  {
    id: 'party-hat',
    name: 'Party hat',
    keywords: ['birthday', 'celebration', 'cone'],
    url: partyHat,
    fit: { landmark: 'forehead', anchor: { x: 0.5, y: 1.08 }, width: 0.95 },
  },
  {
    id: 'crown',
    name: 'Crown',
    keywords: ['hat', 'king', 'queen', 'royal', 'gold'],
    url: crown,
    fit: { landmark: 'forehead', anchor: { x: 0.5, y: 1.03 }, width: 1.35 },
  },
  {
    id: 'handlebar-moustache',
    name: 'Handlebar moustache',
    keywords: ['mustache', 'curly', 'gentleman'],
    url: handlebarMoustache,
    fit: { landmark: 'lip', anchor: { x: 0.5, y: 0.42 }, width: 0.85 },
  },
  {
    id: 'bushy-moustache',
    name: 'Bushy moustache',
    keywords: ['mustache', 'walrus', 'chevron', 'brown'],
    url: bushyMoustache,
    fit: { landmark: 'lip', anchor: { x: 0.5, y: 0.4 }, width: 0.62 },
  },
  {
    id: 'clown-nose',
    name: 'Clown nose',
    keywords: ['red', 'circus', 'funny'],
    url: clownNose,
    fit: { landmark: 'nose', anchor: { x: 0.5, y: 0.5 }, width: 0.34 },
  },
];

export const FACE_PROPS: readonly Sticker[] = PROPS.map((prop) => ({ ...prop, group: 'Face props' }));
