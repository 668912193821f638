/** The same for either direction of a pair. */
export const pairId = ({ source, target }: Record<'source' | 'target', { key: string }>) =>
  [source.key, target.key].sort().join(' ');
