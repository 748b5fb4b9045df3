export { NewerFormat } from './manifest';
export * from './read';
export * from './write';
