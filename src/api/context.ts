import type { Service } from '../service/service.js';

export interface Context {
  readonly service: Service;
}
