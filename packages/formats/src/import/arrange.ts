import type { ElementRecord } from '@warpboard/document';
import type { ElementTypes } from '@warpboard/editor';
import { Extent, Matrix, transformRect, type Rect } from '@warpboard/editor-utils';
import type { Reading } from '../board';

/** The box round admitted records, without laying them out. Where an arrow runs is known only once it is drawn. */
export function boundsOf(records: readonly ElementRecord[], types: ElementTypes): Rect {
  const byId = new Map(records.map((record) => [record.id, record]));
  const [shapes, arrows] = [new Extent(), new Extent()];
  for (const record of records) {
    if (types.of(record)?.isGroup) continue;
    const world = Matrix.from(record.localTransform);
    for (let above = byId.get(record.parent!); above; above = byId.get(above.parent!))
      world.prepend(Matrix.from(above.localTransform));
    const box = { x: 0, y: 0, width: record.width, height: record.height };
    (types.isConnector(record) ? arrows : shapes).addRect(transformRect(box, world));
  }
  return (shapes.isEmpty ? arrows : shapes).toRect();
}

const GAP = 60;

/** A library's items laid out in rows, as a board. Any other reading is given back as it is. */
export function spreadLibrary(reading: Reading, types: ElementTypes): Reading {
  const { library } = reading;
  if (!library) return reading;
  const columns = Math.ceil(Math.sqrt(library.length));
  let [x, y, bottom] = [0, 0, 0];
  const records = library.flatMap((item, index) => {
    if (index > 0 && index % columns === 0) [x, y] = [0, bottom + GAP];
    const box = boundsOf(item.records, types);
    const shift = new Matrix().translate(x - box.x, y - box.y);
    [x, bottom] = [x + box.width + GAP, Math.max(bottom, y + box.height)];
    return item.records.map((record) =>
      record.parent
        ? record
        : { ...record, localTransform: Matrix.from(record.localTransform).prepend(shift).toArray() },
    );
  });
  return { ...reading, records, library: undefined };
}
