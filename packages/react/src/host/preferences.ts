import type { Editor, SystemPreferences } from '@warpboard/editor';

const QUERIES: Record<Exclude<keyof SystemPreferences, 'language' | 'smallScreen'>, string> = {
  dark: '(prefers-color-scheme: dark)',
  reducedMotion: '(prefers-reduced-motion: reduce)',
};

/** Tells the editor what the device asks for, and puts the theme on the root ahead of the frame that paints in it. */
export function bindPreferences({ preferences }: Editor, root: HTMLElement, signal: AbortSignal): void {
  const showTheme = (): void => {
    root.dataset.theme = preferences.isDark ? 'dark' : 'light';
    root.lang = preferences.language;
  };
  signal.addEventListener('abort', preferences.changed.listen(showTheme));
  preferences.setSystem({ language: navigator.language });
  const measure = (): void => {
    const smallScreen = root.clientWidth <= 600 || root.clientHeight <= 500;
    if (smallScreen !== preferences.system.smallScreen) preferences.setSystem({ smallScreen });
  };
  const observer = new ResizeObserver(measure);
  observer.observe(root);
  signal.addEventListener('abort', () => observer.disconnect());
  measure();
  for (const [name, query] of Object.entries(QUERIES)) {
    const media = matchMedia(query);
    const report = (): void => preferences.setSystem({ [name]: media.matches });
    media.addEventListener('change', report, { signal });
    report();
  }
}
