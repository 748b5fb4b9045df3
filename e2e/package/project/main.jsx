import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { useEditorValue, Whiteboard } from 'warpboard/react';
import 'warpboard/style.css';

window.editors = {};
window.changes = { left: 0, right: 0 };

function Count() {
  const ids = useEditorValue((editor) => editor.getAllElementIds());
  return <output style={{ position: 'absolute', right: 12, top: 12 }}>{ids.length} elements</output>;
}

const note = {
  id: 'first',
  type: 'note',
  order: 'a0',
  localTransform: [1, 0, 0, 1, 0, 0],
  width: 200,
  height: 200,
  props: { text: [{ text: 'Hello' }] },
};

function Page() {
  const [more, setMore] = useState({});
  const board = (name, props) => (
    <div id={name} style={{ width: 580, height: 600, border: '1px solid #ccc' }}>
      <Whiteboard
        onMount={(editor) =>
          Object.assign(window, { editors: { ...window.editors, [name]: editor }, setMore })
        }
        onChange={() => window.changes[name]++}
        {...props}
      />
    </div>
  );
  return (
    <div style={{ display: 'flex', gap: 20 }}>
      {board('left', { storageKey: 'left' })}
      {board('right', {
        initialBoard: { records: [note] },
        theme: 'dark',
        panels: { Minimap: null, Extra: Count },
        ...more,
      })}
    </div>
  );
}

window.mount = () => {
  const root = createRoot(document.getElementById('app'));
  root.render(
    <StrictMode>
      <Page />
    </StrictMode>,
  );
  window.unmount = () => {
    root.unmount();
    delete window.setMore;
    delete window.unmount;
  };
};
