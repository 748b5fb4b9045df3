import { defineElement, shapeTool, z, type Plugin, type Primitive } from 'warpboard';

interface GaugeProps {
  /** From 0 to 100. */
  value: number;
  stroke: string;
}

/** A dial. It says only how it looks: selection, undo, saving, export and sharing follow from that. */
export const gauge = defineElement<GaugeProps>({
  name: 'gauge',
  schema: z.partial(z.object({ value: z.number().check(z.gte(0), z.lte(100)), stroke: z.string() })),
  defaults: { value: 50, stroke: '#2f9e44' },
  draw({ width, height, props }) {
    const strokeWidth = Math.min(width, height) / 10;
    const arc = (share: number, stroke: string): Primitive => {
      const angles = Array.from({ length: 49 }, (_, i) => Math.PI * (0.75 + (1.5 * share * i) / 48));
      const points = angles.flatMap((angle) => [
        width * (0.5 + 0.38 * Math.cos(angle)),
        height * (0.5 + 0.38 * Math.sin(angle)),
      ]);
      return { kind: 'path', points, stroke, strokeWidth };
    };
    return [
      { kind: 'ellipse', x: 0, y: 0, width, height, fill: '#f1f3f5', strokeWidth: 0 },
      arc(1, '#ced4da'),
      arc(props.value / 100, props.stroke),
    ];
  },
});

/** G takes up the tool, and U turns the selected gauges up. Both are in the command palette. */
export const gaugePlugin: Plugin = (editor) => {
  const selected = () =>
    editor
      .getSelectedIds()
      .map((id) => editor.getElement(id)!)
      .filter(({ type }) => type === gauge.name);

  editor.use(shapeTool(gauge.name, 'Gauge', 'g'));
  editor.actions.add('Edit', {
    id: 'turn-up',
    label: 'Turn the gauge up',
    keys: ['u'],
    isEnabled: () => selected().length > 0,
    run: () =>
      editor.updateElements(
        selected().map(({ id, props }) => ({
          id,
          props: { value: Math.min(100, Number(props.value) + 10) },
        })),
      ),
  });
};
