import type { Catalogue } from '../translator';
import board from './board.json';
import exporting from './export.json';
import importing from './import.json';
import live from './live.json';

export const chinese: Catalogue = { ...board, ...importing, ...exporting, ...live };
