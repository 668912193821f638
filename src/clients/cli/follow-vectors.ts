import { graphql } from '../operations/graphql.js';
import { endProgress, isDownloading, showProgress } from './progress.js';
import type { Session } from './session.js';

const PENDING = graphql(`query ($story: ID!) {
  story(id: $story) { pendingEmbeddings embeddingProblem }
}`);

/** Shows a story's vectors being made. Returns why they cannot be, if so. */
export async function followVectors(session: Session, story: string): Promise<string | undefined> {
  let total = 0;
  for (;;) {
    const { story: status } = await session.ask(PENDING, { story });
    const pending = status?.pendingEmbeddings ?? 0;
    total = Math.max(total, pending);
    if (total > 0 && !isDownloading())
      showProgress('Embedding for search', total - pending, total, 'interactions');
    if (pending === 0 || status?.embeddingProblem) {
      endProgress();
      return pending === 0 ? undefined : (status?.embeddingProblem ?? undefined);
    }
    await session.pause();
  }
}
