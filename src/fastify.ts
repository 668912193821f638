export type { ApiKey } from './server/keys.js';
export type { Limits } from './server/limits.js';
export { type PluginOptions, storyGraphPlugin } from './server/plugin.js';
