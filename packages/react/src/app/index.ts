import { createRoot } from 'react-dom/client';
import type { Extensions } from '../create-editor';
import { BoardPage } from './board-page';

/** Runs the whole app in an element: many boards with their addresses, and sharing where the server offers it. */
export function mountApp(container: Element, extensions: Extensions = {}): void {
  const page = new BoardPage(createRoot(container), extensions);
  addEventListener('popstate', () => void page.followAddress());
  void page.followAddress();
}
