/** Turned, skewed, hollow and filled elements inside the viewport, some in nested groups that are turned too. */
export function fillBoard(editor, random, count) {
  const elements = Array.from({ length: count }, () => {
    const type = random.pick(['rectangle', 'ellipse', 'diamond', 'line', 'pen', 'text']);
    const [width, height] = [random.between(20, 120), random.between(20, 120)];
    const props = {
      text: { text: 'two words' },
      pen: { points: [0, 0, width / 2, height, width, height / 2] },
      line: {},
    }[type] ?? {
      fill: random.pick(['red', 'transparent']),
    };
    const slant = { rotation: random.between(-3, 3), skew: random.pick([0, 0.4]), flip: random.chance(0.2) };
    return { type, x: random.between(200, 950), y: random.between(150, 550), width, height, ...slant, props };
  });
  editor.createElements(elements);
  for (let i = 0; i < count / 4; i++) {
    const id = editor.groupElements([random.pick(editor.scene.roots).id, random.pick(editor.scene.roots).id]);
    if (id) editor.updateElements([{ id, rotation: random.between(-0.3, 0.3) }]);
  }
  editor.clearSelection();
}
