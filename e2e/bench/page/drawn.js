const { editor, adapter } = window;

const short = (value) => Math.round(value * 1000) / 1000;

/** Wobble, hatching, arrowheads, clipping and the breaking of lines are left out, which only spares the peer. */
function partOf(primitive) {
  const { kind, x, y, width, height, fill, stroke, strokeWidth } = primitive;
  if (kind === 'path')
    return {
      type: 'pen',
      points: primitive.points.map(short),
      closed: primitive.closed,
      fill,
      stroke,
      strokeWidth,
    };
  if (kind === 'image')
    return { type: 'image', width: primitive.grid.points.at(-2), height: primitive.grid.points.at(-1) };
  if (kind === 'text') {
    const { lines, fontSize, color } = primitive;
    return { type: 'text', x, y, text: lines.map(({ text }) => text).join('\n'), fontSize, fill: color };
  }
  return { type: kind === 'box' ? 'rectangle' : kind, x, y, width, height, fill, stroke, strokeWidth };
}

/** The loaded board as plain shapes that a peer can draw, in JSON, with the probe last. */
export function describeDrawn(probeIndex) {
  const probe = editor.scene.get(adapter.idOf(probeIndex));
  const others = editor.scene.rank().filter((view) => view.hasInk && view !== probe);
  return JSON.stringify(
    [...others, probe].map((view) => ({
      type: 'drawn',
      transform: view.transform.map(short),
      parts: view.drawing.map(partOf),
      isOnTop: view === probe,
    })),
  );
}
