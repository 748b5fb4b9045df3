import { createRoot } from 'react-dom/client';
import { BoardPage } from './board-page';

const page = new BoardPage(createRoot(document.getElementById('app')!));
addEventListener('popstate', () => void page.followAddress());
void page.followAddress();
