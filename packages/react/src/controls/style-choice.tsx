import type { Style } from '@warpboard/plugins';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useEditor, useSummary } from '../summary';
import { Button } from './button';
import { Section } from './section';

interface StyleChoiceProps<Prop extends keyof Style> {
  readonly title: string;
  readonly prop: Prop;
  readonly options: readonly {
    readonly value: Style[Prop];
    readonly label: string;
    readonly icon?: LucideIcon;
    readonly children?: ReactNode;
  }[];
}

/** A row of buttons for one part of the style, shown only where that part applies. */
export function StyleChoice<Prop extends keyof Style>({
  title,
  prop,
  options,
}: StyleChoiceProps<Prop>): ReactNode {
  const editor = useEditor();
  const current = useSummary(({ style }) => style[prop]);
  if (current === undefined) return null;
  return (
    <Section title={title}>
      <div className="wb-choices" data-prop={prop}>
        {options.map(({ value, ...look }) => (
          <Button
            key={look.label}
            {...look}
            pressed={value === current}
            onClick={() => editor.setStyle({ [prop]: value })}
          />
        ))}
      </div>
    </Section>
  );
}
