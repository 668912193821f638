import { dirname, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * For each folder, its subfolders from the top down. One may import only those below it, and those
 * on one line, parted by spaces, do not import each other. Subfolders that are not listed may not
 * import each other at all, which is what keeps the reader's stages apart.
 */
const LAYERS = {
  '': [
    'cli',
    'clients',
    'app',
    'api',
    'reading search exchange',
    'stories jobs',
    'store',
    'domain',
    'platform',
  ],
  api: ['http', 'resolvers', 'types', 'inputs'],
  clients: ['cli', 'mcp web', 'report operations'],
  'clients/cli': ['usage', 'commands', 'reading plot-file'],
  'clients/web': ['explorer report', 'shared'],
  'clients/web/explorer': ['library story', 'panels', 'corrections', 'reading'],
  domain: ['writes', 'network plot', 'view', 'ledger', 'evidence files'],
  reading: [
    'job',
    'readers record',
    'stages open',
    'english family formats models',
    'doc chapters',
    'book',
  ],
  'reading/formats': ['epub', 'html pdf', 'text zip'],
};

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

const foldersOf = (file) => relative(SOURCE, dirname(file)).split(sep).filter(Boolean);

/** Why `file` may not import `target`. Undefined if it may. */
function faultOf(file, target) {
  const [from, to] = [foldersOf(file), foldersOf(target)];
  const depth = from.findIndex((folder, index) => folder !== to[index]);
  // The files directly in a folder are its front or its common ground, except for the entry points.
  if (depth < 0 || (depth > 0 && to[depth] === undefined)) return undefined;
  const layers = LAYERS[from.slice(0, depth).join('/')] ?? [];
  const rankOf = (folder) => layers.findIndex((layer) => layer.split(' ').includes(folder));
  const [own, other] = [rankOf(from[depth]), rankOf(to[depth])];
  if (own >= 0 && other > own) return undefined;
  return `${from[depth]}/ may not import ${to[depth] ?? 'an entry point'}/. See scripts/layers.js.`;
}

export const layersRule = {
  create(context) {
    const check = ({ source }) => {
      if (!source?.value?.startsWith('.')) return;
      const message = faultOf(context.filename, resolve(dirname(context.filename), source.value));
      if (message) context.report({ node: source, message });
    };
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check,
    };
  },
};
