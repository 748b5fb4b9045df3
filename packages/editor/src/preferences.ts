import { validate } from '@warpboard/document';
import { Signal } from '@warpboard/editor-utils';
import * as z from 'zod/mini';

const schema = z.object({
  theme: z._default(z.enum(['system', 'light', 'dark']), 'system'),
  language: z._default(z.enum(['system', 'en', 'zh-CN']), 'system'),
  wheel: z._default(z.enum(['pan', 'zoom']), 'pan'),
  snap: z._default(z.boolean(), true),
  grid: z._default(z.boolean(), false),
  /** Until it is chosen, it depends on the screen. */
  minimap: z.optional(z.boolean()),
});

export type PreferenceValues = Readonly<z.output<typeof schema>>;

/** What the device asks for. */
export interface SystemPreferences {
  readonly dark: boolean;
  readonly reducedMotion: boolean;
  readonly smallScreen: boolean;
  /** A BCP 47 tag. */
  readonly language: string;
}

/** How one person likes to work. It is no part of the board. */
export class Preferences {
  readonly changed = new Signal();
  values: PreferenceValues = schema.parse({});
  system: SystemPreferences = { dark: false, reducedMotion: false, smallScreen: false, language: 'en' };

  get isDark(): boolean {
    return this.values.theme === 'system' ? this.system.dark : this.values.theme === 'dark';
  }

  get language(): 'en' | 'zh-CN' {
    if (this.values.language !== 'system') return this.values.language;
    return /^zh\b/i.test(this.system.language) ? 'zh-CN' : 'en';
  }

  get showsMinimap(): boolean {
    return this.values.minimap ?? !this.system.smallScreen;
  }

  set(changes: Partial<PreferenceValues>): void {
    this.values = validate(schema, { ...this.values, ...changes }, 'The preferences');
    this.changed.emit();
  }

  setSystem(changes: Partial<SystemPreferences>): void {
    this.system = { ...this.system, ...changes };
    this.changed.emit();
  }
}
