import type { Doc, Layers, Stage, Tools } from '../../doc/doc.js';

/** Runs the stages that the doc has not had yet. Stop early by passing only the first few. */
export async function runStages(stages: readonly Stage[], start: Doc, tools?: Tools): Promise<Doc> {
  let doc = start;
  for (const stage of stages.slice(start.stagesDone)) {
    const missing = stage.requires.filter((layer) => doc[layer] === undefined);
    if (missing.length > 0)
      throw new Error(
        `The stage "${stage.name}" needs ${missing.join(' and ')}, which no stage before it assigns.`,
      );
    doc = {
      ...doc,
      ...(await stage.run(doc as Doc & Layers, tools)),
      stagesDone: doc.stagesDone + 1,
    };
  }
  return doc;
}
