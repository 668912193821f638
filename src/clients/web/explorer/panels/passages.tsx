import type { ResultOf } from 'gql.tada';
import { Names } from '../../shared/links.js';
import { Quote } from '../../shared/passage.js';
import { chapterWords } from '../../shared/words.js';
import type { PASSAGE } from './queries.js';

type Passage = ResultOf<typeof PASSAGE>;

export function Excerpt({ passage }: { passage: Passage }) {
  return <Quote proof={{ ...passage, quote: passage.text, verified: true, offPage: false }} />;
}

export function Passages({ passages }: { passages: readonly Passage[] }) {
  return (
    <ol class="history passages">
      {passages.map((passage) => (
        <li key={`${passage.chapter.number}:${passage.start}`} class="entry neutral">
          <p class="eyebrow">{chapterWords(passage.chapter)}</p>
          <Excerpt passage={passage} />
          <p class="entry-pair">
            <Names of={passage.characters} />
          </p>
        </li>
      ))}
    </ol>
  );
}
