import type { ElementRecord, Id } from '@warpboard/document';
import { drawsTheSame, type LookUp, type Scene } from './scene';
import { ViewModel } from './view-model';

/**
 * Passing view-models for uncommitted records and all that depends on them, bottom first, with the committed ones
 * that they stand for. New elements get `newFlags`.
 */
export function draftViews(
  scene: Scene,
  drafted: readonly ElementRecord[],
  newFlags = 0,
): { views: ViewModel[]; replaced: ViewModel[] } {
  const replaced: ViewModel[] = [];
  const records = new Map(drafted.map((record) => [record.id, record]));
  const built = new Map<Id, ViewModel>();
  if (records.size > 0) scene.rank();

  const { followers, attachments, deriver } = scene;
  const lookUp: LookUp = (id) => built.get(id) ?? scene.get(id);
  const all = (views: Iterable<ViewModel>): ElementRecord[] =>
    [...views].map(({ id, record }) => records.get(id) ?? record);
  /** Followers wait until whatever they may follow is built, and connectors wait for those too. */
  const waiting: ElementRecord[][] = [[], [], []];
  const build = (record: ElementRecord, round = 0): void => {
    if (built.has(record.id)) return;
    const original = scene.get(record.id);
    const leaders = original ? followers.leadersOf(original) : [];
    const turn = deriver.isConnector(record) ? 2 : Math.min(1, leaders.length);
    if (turn > round) return void waiting[turn]!.push(record);
    const view = new ViewModel(record);
    built.set(record.id, view);
    if (record.parent !== undefined) view.parent = lookUp(record.parent);
    view.flags = original?.flags ?? newFlags;
    view.rank = original?.rank ?? rankOnTopOf(scene, view.parent);
    // A follower that is moved without its leader goes where it is put.
    const isPut =
      record.localTransform !== original?.record.localTransform && !leaders.some((id) => built.has(id));
    const drawing =
      original && drawsTheSame(original.record, record) && !attachments.has(original)
        ? original.drawing
        : deriver.draw(record, { parentWorld: () => view.parent?.world, lookUp });
    view.place(drawing, isPut ? undefined : deriver.follow(record, lookUp));
    if (!original) return;

    replaced.push(original);
    for (const next of [original.children, followers.of(record.id), attachments.of(record.id)].flatMap(all))
      build(next, round);
  };
  for (const record of records.values()) build(record);
  waiting.forEach((queue, round) => {
    for (const record of queue) build(record, round);
  });
  return {
    views: [...built.values()].filter((view) => !view.hidden).sort((a, b) => a.rank - b.rank),
    replaced,
  };
}

/** New records go above their siblings, in the order given. */
function rankOnTopOf(scene: Scene, parent: ViewModel | undefined): number {
  if (!parent) return scene.rank().length;
  let top = scene.get(parent.id);
  if (!top) return parent.rank;
  while (top.children.length > 0) top = top.children.at(-1)!;
  // Nested groups can share their topmost member, and what is added to the inner one lies lower.
  let depth = 0;
  for (let above = parent.parent; above; above = above.parent) depth++;
  return top.rank + 1 / (2 + depth);
}
