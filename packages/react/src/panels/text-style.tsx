import type { ReactNode } from 'react';
import { StyleChoice } from '../controls/style-choice';

const SIZES = [
  { value: 14, label: 'Small', children: 'S' },
  { value: 20, label: 'Medium', children: 'M' },
  { value: 32, label: 'Large', children: 'L' },
  { value: 56, label: 'Extra large', children: 'XL' },
];

export function TextStyleControls(): ReactNode {
  return <StyleChoice title="Text size" prop="fontSize" options={SIZES} />;
}
