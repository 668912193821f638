export type { ApiKey } from './api/http/keys.js';
export type { Limits } from './api/http/limits.js';
export { type PluginOptions, storyGraphPlugin } from './api/http/plugin.js';
