import type { Editor } from '@warpboard/editor';

/** index.html reads it too, to paint the page in the theme before any of this has loaded. */
const KEY = 'warpboard/preferences';

function readStored(): object {
  try {
    return { ...(JSON.parse(localStorage.getItem(KEY) ?? '{}') as object) };
  } catch {
    return {};
  }
}

/** Keeps the preferences in this browser, and the same in all its tabs. Without storage they last for the visit. */
export function preferencesPlugin({ preferences }: Editor): () => void {
  let known = preferences.values;
  let isLoading = false;
  const load = (): void => {
    isLoading = true;
    for (const [name, value] of Object.entries(readStored())) {
      try {
        preferences.set({ [name]: value });
      } catch {
        // One bad value does not cost the others.
      }
    }
    isLoading = false;
  };
  preferences.changed.listen(() => {
    document.documentElement.dataset.theme = preferences.values.theme;
    if (known === (known = preferences.values) || isLoading) return;
    try {
      localStorage.setItem(KEY, JSON.stringify(known));
    } catch {
      // Storage is blocked or full.
    }
  });
  const onStorage = ({ key }: StorageEvent): unknown => key === KEY && load();
  addEventListener('storage', onStorage);
  load();
  return () => removeEventListener('storage', onStorage);
}
