import { newDoc, readingOf, STAGES } from '../../../src/reading/readers/local/read-locally.js';

/** The local reader as it is where the passage model does not run, and so needs no promise. */
export function readLocally(chapters, { known } = {}) {
  return readingOf(
    STAGES.reduce((doc, stage) => ({ ...doc, ...stage.run(doc) }), newDoc(chapters, known)),
  );
}
