import type { ElementType } from '@warpboard/editor';
import { INK, NO_FILL } from '@warpboard/elements';
import { pickStyle, stylePropsOf, type Style } from './style';

/** The style that new elements get: what was last chosen, over their type's defaults. */
export class CurrentStyle {
  private shared: Partial<Style> = {};
  private readonly byType = new Map<ElementType, Partial<Style>>();

  /** `types` are those that the style was chosen for. */
  remember(style: Partial<Style>, types: readonly ElementType[]): void {
    // Labels start centred and texts at the left, so a choice for one says nothing of the other.
    const { align, ...rest } = style;
    if (types.length === 0 || types.some((type) => !type.hasOwnStyle))
      this.shared = { ...this.shared, ...rest };
    for (const type of types)
      this.byType.set(type, { ...this.byType.get(type), ...(type.hasOwnStyle ? style : align && { align }) });
  }

  of(type: ElementType, hasWords: boolean): Partial<Style> & Pick<Style, 'opacity'> {
    const all = { ...type.defaults, ...(!type.hasOwnStyle && this.shared), ...this.byType.get(type) };
    const style = pickStyle(all, stylePropsOf(type, hasWords));
    const wouldVanish = style.stroke === NO_FILL && (style.fill ?? NO_FILL) === NO_FILL;
    return { ...style, ...(wouldVanish && { stroke: INK }), opacity: all.opacity ?? 1 };
  }
}
