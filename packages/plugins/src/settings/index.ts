import type { Action, Plugin, PreferenceValues } from '@warpboard/editor';

/** The preferences, as actions. */
export const settingsPlugin: Plugin = ({ actions, preferences }) => {
  const choice = <Name extends keyof PreferenceValues>(
    name: Name,
    value: PreferenceValues[Name] & string,
    label: string,
  ): Action => ({
    id: `${name}-${value}`,
    label,
    isChecked: () => preferences.values[name] === value,
    run: () => preferences.set({ [name]: value }),
  });
  actions.add(
    'Settings',
    choice('theme', 'system', 'System theme'),
    choice('theme', 'light', 'Light theme'),
    choice('theme', 'dark', 'Dark theme'),
    choice('language', 'system', 'System language'),
    choice('language', 'en', 'English'),
    choice('language', 'zh-CN', '简体中文'),
    choice('wheel', 'pan', 'Wheel pans'),
    choice('wheel', 'zoom', 'Wheel zooms'),
    {
      id: 'toggle-minimap',
      label: 'Minimap',
      keys: ['m'],
      isChecked: () => preferences.showsMinimap,
      run: () => preferences.set({ minimap: !preferences.showsMinimap }),
    },
  );
};
