export const ExitCode = { done: 0, failed: 1, usage: 2 };

/** The command line itself is wrong. */
export class UsageError extends Error {}

/** A message can quote a file, whose control characters must not reach the terminal. */
export const warn = (message: string): void =>
  console.error(`warpboard: ${message.replace(/\p{Cc}/gu, ' ')}`);
