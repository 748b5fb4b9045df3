import { takingTurns } from '@warpboard/editor-utils';
import { reasonOf, type Reason } from '../refusal';
import { jobs } from './jobs';

export type JobName = keyof typeof jobs;
export type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type Output<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;

export interface Request<Name extends JobName = JobName> {
  readonly job: Name;
  readonly input: Input<Name>;
}

export type Reply = Output<JobName> | Reason;

async function answer({ job, input }: Request): Promise<void> {
  try {
    const output = await jobs[job](input as never);
    const transfer = 'tiles' in output ? output.tiles.map(({ bitmap }) => bitmap) : [];
    postMessage(output satisfies Reply, { transfer });
  } catch (error) {
    postMessage(reasonOf(error) satisfies Reply);
  }
}

// Replies go in the order of the requests, and only one picture is in memory at a time.
const inTurn = takingTurns();
addEventListener('message', ({ data }: MessageEvent<Request>) => void inTurn(() => answer(data)));
