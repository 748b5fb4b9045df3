import { ExitCode, warn } from '../terminal';
import { readArguments, USAGE } from './arguments';

/** One file that fails does not stop the others. */
export async function convert(args: string[]): Promise<number> {
  const request = readArguments(args);
  if (!request) {
    console.log(USAGE);
    return ExitCode.done;
  }
  const { runConversion } = await import('./conversion');
  let code = ExitCode.done;
  for (const conversion of request.conversions) {
    try {
      await runConversion(conversion, request.settings);
    } catch (error) {
      warn((error as Error).message);
      code = ExitCode.failed;
    }
  }
  return code;
}
