import { replay, type ElementRecord } from '@warpboard/document';
import type { Editor, Gesture, PointerInput } from '@warpboard/editor';

/** A drag that reshapes one record. Where `recordAt` gives nothing, the last good one stays. */
export function reshape(
  editor: Editor,
  recordAt: (input: PointerInput) => ElementRecord | undefined,
  { cursor = 'grabbing', alongside = [] }: { cursor?: string; alongside?: readonly ElementRecord[] } = {},
): Gesture {
  let records: ElementRecord[] = [];
  let before: ElementRecord | undefined;
  return {
    cursor,
    move(input) {
      const record = recordAt(input);
      if (record) {
        before ??= editor.store.get(record.id);
        records = [record];
      }
      editor.preview.setDraft({ records: () => [...records, ...alongside] });
    },
    end() {
      // Someone else may have restyled or deleted the element meanwhile.
      const put = records.flatMap((after) => {
        const current = editor.store.get(after.id);
        return before && !current ? [] : replay(current, { id: after.id, before, after })!;
      });
      editor.commit({ put });
    },
  };
}
