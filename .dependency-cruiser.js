/** A package may import only those before it. */
const LAYERS = [
  'editor-utils',
  'document',
  'renderer',
  'editor',
  'elements',
  'formats',
  'live',
  'plugins',
  'node',
  'react',
];

const layerRules = LAYERS.map((name, index) => ({
  name: `layer-${name}`,
  severity: 'error',
  from: { path: `^packages/${name}/` },
  to: { path: '^(packages|apps)/', pathNot: `^packages/(${LAYERS.slice(0, index + 1).join('|')})/` },
}));

export default {
  forbidden: [
    ...layerRules,
    {
      name: 'pixi-only-in-its-painter',
      comment: 'Importing pixi.js throws on Node 20.',
      severity: 'error',
      from: { pathNot: '^packages/renderer/src/pixi/' },
      to: { path: 'node_modules/pixi\\.js/' },
    },
    {
      name: 'painters-load-on-demand',
      severity: 'error',
      // The exporters and the earlier versions load on demand themselves.
      from: {
        pathNot: '^packages/(renderer/src/(pixi|canvas)/|formats/src/export/|react/src/boards/versions)',
      },
      to: {
        path: '^packages/renderer/src/(pixi|canvas)/',
        dynamic: false,
        dependencyTypesNot: ['type-only'],
      },
    },
    {
      name: 'react-only-draws-panels',
      severity: 'error',
      from: { pathNot: '^(packages/react|apps)/' },
      to: { path: 'node_modules/(react|react-dom|zustand)/' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    },
    // The resolver cannot match an export map against a name with a query.
    {
      name: 'no-unresolved',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '[?]inline$' },
    },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^apps/[^/]+/dist/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default', 'types'] },
  },
};
