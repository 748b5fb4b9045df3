import type { Action, Plugin } from '@warpboard/editor';

/** The two settings. Gestures do their own snapping, each with a `Snapper`. */
export const snappingPlugin: Plugin = ({ actions, preferences }) => {
  const toggle = (name: 'snap' | 'grid', label: string): Action => ({
    id: `toggle-${name}`,
    label,
    isChecked: () => preferences.values[name],
    run: () => preferences.set({ [name]: !preferences.values[name] }),
  });
  actions.add('Settings', toggle('snap', 'Snap to objects'), { ...toggle('grid', 'Grid'), keys: ["mod+'"] });
};
