import { en } from 'zod/locales';
import type * as z from 'zod/mini';

const { localeError } = en();

/** Returns the parsed value, or throws an error that names `subject`, the field at fault and why. */
export function validate<Schema extends z.ZodMiniType>(
  schema: Schema,
  value: unknown,
  subject: string,
): z.output<Schema> {
  const result = schema.safeParse(value, { error: localeError });
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw new Error(`${subject}${path.length > 0 ? `, at ${path.join('.')}` : ''}: ${message}`);
}
