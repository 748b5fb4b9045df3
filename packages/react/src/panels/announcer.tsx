import { useEffect, useState, type ReactNode } from 'react';
import { useEditor } from '../summary';

/** Tells a screen reader what happens on the board. */
export function Announcer(): ReactNode {
  const { announced } = useEditor();
  const [{ text, count }, setSpoken] = useState({ text: '', count: 0 });
  useEffect(
    () => announced.listen((next) => setSpoken((last) => ({ text: next, count: last.count + 1 }))),
    [announced],
  );
  return (
    <div className="wb-spoken wb-announcer" role="status">
      {/* A new node, so that the same words are spoken again. */}
      <span key={count}>{text}</span>
    </div>
  );
}
