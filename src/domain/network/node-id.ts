/**
 * Graphology keeps a node's neighbours in a plain object, where a key such as "constructor" seems
 * to be there already. No subject's key has a tilde.
 */
export const nodeId = ({ key }: { key: string }) => (key in Object.prototype ? `${key}~` : key);

export const keyOfNode = (id: string) => id.replace(/~$/, '');
