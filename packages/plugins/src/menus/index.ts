import type { Plugin } from '@warpboard/editor';

/** The actions that open lists of the other actions. */
export const menusPlugin: Plugin = ({ actions, input, panelRequested }) => {
  actions.add(
    'View',
    {
      id: 'commands',
      label: 'Commands',
      keys: ['mod+k', 'mod+/'],
      // In a text, the key makes a link.
      isEnabled: () => input.tool?.name !== 'typing',
      run: () => panelRequested.emit('commands'),
    },
    {
      id: 'context-menu',
      label: 'Context menu',
      keys: ['shift+f10'],
      run: () => panelRequested.emit('context-menu'),
    },
    {
      id: 'shortcuts',
      label: 'Keyboard shortcuts',
      keys: ['?', 'shift+?'],
      run: () => panelRequested.emit('shortcuts'),
    },
  );
};
