import type { ElementRecord } from '@warpboard/document';
import type { Editor, Gesture, PointerInput } from '@warpboard/editor';

/** A drag that reshapes one record. Where `recordAt` gives nothing, the last good one stays. */
export function reshape(
  editor: Editor,
  recordAt: (input: PointerInput) => ElementRecord | undefined,
  { cursor = 'grabbing', alongside = [] }: { cursor?: string; alongside?: readonly ElementRecord[] } = {},
): Gesture {
  let records: ElementRecord[] = [];
  return {
    cursor,
    move(input) {
      const record = recordAt(input);
      if (record) records = [record];
      editor.preview.setDraft({ records: () => [...records, ...alongside] });
    },
    end: () => editor.commit({ put: records }),
  };
}
