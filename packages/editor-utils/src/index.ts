export * from './matrix';
export * from './polygon';
export * from './rect';
export * from './signal';
export * from './vector';
export * from './warp/grid';
export * from './warp/quad';
export * from './warp/triangle';
