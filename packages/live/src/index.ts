export * from './connection';
export * from './mirror';
export * from './protocol';
