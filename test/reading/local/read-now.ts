import { newDoc, readingOf, STAGES } from '../../../src/reading/readers/local/read-locally.js';

/** The local reader with no promise, which holds for as long as none of its stages waits. */
export function readLocally(chapters, { known } = {}) {
  return readingOf(
    STAGES.reduce((doc, stage) => ({ ...doc, ...stage.run(doc) }), newDoc(chapters, known)),
  );
}
