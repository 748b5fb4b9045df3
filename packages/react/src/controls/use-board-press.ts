import { useEffect, useEffectEvent } from 'react';
import { useEditor } from '../summary';

/** For a panel that gets out of the way once the board itself is pressed. */
export function useBoardPress(onPress: () => void): void {
  const { input } = useEditor();
  const pressed = useEffectEvent(onPress);
  useEffect(() => input.pressed.listen(() => pressed()), [input]);
}
