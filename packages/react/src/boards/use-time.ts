import { useEditor } from '../summary';

/** Writes a moment as people say it: the year only if it is not this one. */
export function useTime(): (time: number) => string {
  const { preferences } = useEditor();
  const locale =
    preferences.values.language === 'system' && preferences.system.language.startsWith(preferences.language)
      ? preferences.system.language
      : preferences.language;
  return (time) => {
    const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
    return new Date(time).toLocaleString(locale, {
      year,
      month: 'short',
      day: 'numeric',
      hour: 'numeric',
      minute: '2-digit',
    });
  };
}
