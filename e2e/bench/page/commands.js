const { editor, adapter } = window;

/** These wait for a person, or leave the board. */
const NEEDS_A_PERSON =
  /^(open-file|save-file|save-file-as|insert-image|replace-picture|new-board|demo-board|paste|paste-notes|cut|copy|share|copy-as-png)$/;
const EVERYWHERE = { x: -1e6, y: -1e6, width: 2e6, height: 2e6 };

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** Each gets all ids, with everything selected. Those for one element are called for each of them. */
const METHODS = {
  createElements: (ids) =>
    editor.createElements(
      ids.map((_, i) => ({ type: 'ellipse', x: i % 4000, y: i / 40, width: 9, height: 9 })),
    ),
  updateElements: (ids) => editor.updateElements(ids.map((id) => ({ id, rotation: 1, opacity: 0.5 }))),
  deleteElements: (ids) => editor.deleteElements(ids),
  getElement: (ids) => ids.map((id) => editor.getElement(id)),
  getAllElementIds: () => editor.getAllElementIds(),
  getElementBounds: (ids) => ids.map((id) => editor.getElementBounds(id)),
  getElementOBB: (ids) => ids.map((id) => editor.getElementOBB(id)),
  hitTest: (ids) => ids.map((_, i) => editor.hitTest({ x: (i * 37) % 5000, y: (i * 53) % 4000 })),
  intersect: () => editor.intersect(EVERYWHERE),
  select: (ids) => editor.select(ids.slice(1)),
  clearSelection: () => editor.clearSelection(),
  getSelectedIds: () => editor.getSelectedIds(),
  getHandles: () => editor.getHandles(),
  getStyle: () => editor.getStyle(),
  setStyle: () => editor.setStyle({ strokeWidth: 5, opacity: 0.5 }),
  formatText: () => editor.formatText({ italic: true }),
  groupElements: (ids) => editor.groupElements(ids),
  ungroupElements: (ids) => editor.ungroupElements([editor.groupElements(ids)]),
  placeSelection: () => editor.placeSelection({ width: 5000 }),
  findText: () => editor.findText('idea'),
  copySelection: () => editor.copySelection(),
  pasteText: () => editor.pasteText(editor.copySelection()),
  zoomToElement: (ids) => editor.zoomToElement(ids[0], { duration: 0 }),
  zoomToFit: (ids) => editor.zoomToFit(ids, { duration: 0 }),
  zoomToRect: () => editor.zoomToRect(EVERYWHERE, { duration: 0 }),
};

/** Milliseconds until the next frame for each command and method, with everything selected. Each is then taken back. */
export async function timeEverything() {
  const ids = editor.getAllElementIds();
  const [camera, preferences] = [adapter.getCamera(), editor.preferences.values];
  const actions = editor.actions.all.filter(
    ({ id }) => !NEEDS_A_PERSON.test(id) && id !== 'undo' && id !== 'redo',
  );
  const trials = [
    ...actions.map(({ id, label }) => ({
      name: label,
      applies: () => editor.actions.isEnabled(id),
      run: () => editor.actions.run(id),
    })),
    ...Object.entries(METHODS).map(([name, call]) => ({
      name: `\`${name}\``,
      applies: () => true,
      run: () => call(ids),
    })),
  ];
  let steps = 0;
  const record = editor.history.record.bind(editor.history);
  let lastKey;
  editor.history.record = (changes, state, key) => {
    if (lastKey !== (lastKey = key)) steps++;
    record(changes, state, key);
  };

  const times = {};
  for (const { name, applies, run } of trials) {
    editor.setTool('select');
    if (editor.selection.size !== ids.length) editor.select(ids);
    if (!applies()) continue;
    await editor.whenIdle();
    const start = performance.now();
    run();
    await nextFrame();
    times[name] = performance.now() - start;
    if (document.querySelector('[role=dialog], [role=menu], [role=search]'))
      document.activeElement.dispatchEvent(
        new KeyboardEvent('keydown', { key: 'Escape', bubbles: true, cancelable: true }),
      );
    for (; steps > 0; steps--) editor.undo();
    if (editor.preferences.values !== preferences)
      editor.preferences.set({ minimap: undefined, ...preferences });
    adapter.setCamera(camera);
    if (editor.store.size !== ids.length) throw new Error(`${name} was not taken back`);
  }
  return times;
}
