import { prepared } from './prepared.js';

/** For tests of the default local model, which is in the cache folder when they run. */
export const describeWithModel = prepared('TEST_MODEL') ? describe : describe.skip;
