export * from './assets';
export * from './history';
export * from './ids';
export * from './order';
export * from './record';
export * from './rich-text';
export * from './store';
export * from './validate';
