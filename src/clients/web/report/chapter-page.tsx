import { History } from '../shared/history.js';
import { anchorOf, ChapterText, Italicised } from '../shared/passage.js';
import { chapterWords } from '../shared/words.js';
import type { Chapter } from './gather.js';
import type { PageProps } from './site.js';

type Props = PageProps & { readonly chapter: Chapter };

function FullText({ addresses, chapter, text }: Props & { text: string }) {
  const spans = addresses.quotedIn(chapter.number).map(({ span }) => span);
  // A quote may be several marks, and `:target` alone would light only one.
  const followed = spans.map(anchorOf).map((anchor) => `:has(#${anchor}:target) .${anchor}`);
  return (
    <>
      {spans.length > 0 && <style>{`${followed.join(',')}{background:var(--highlight)}`}</style>}
      <ChapterText text={text} spans={spans} />
    </>
  );
}

function Excerpts({ addresses, chapter }: Props) {
  const quoted = addresses.quotedIn(chapter.number);
  if (quoted.length === 0) return null;
  return (
    <section>
      <h2 class="rubric">The passages quoted</h2>
      {quoted.map(({ span, proof }) => (
        <p class="excerpt" id={anchorOf(span)} dir="auto">
          <Italicised text={proof.quote} />
        </p>
      ))}
    </section>
  );
}

function Neighbours({ dossier: { chapters }, addresses, chapter }: Props) {
  const link = (other: Chapter | undefined) =>
    other ? (
      <a href={`../${addresses.chapterFile(other.number)}`}>{chapterWords(other)}</a>
    ) : (
      <span />
    );
  const index = chapters.indexOf(chapter);
  return (
    <nav class="neighbours" aria-label="Chapters before and after">
      {link(chapters[index - 1])}
      {link(chapters[index + 1])}
    </nav>
  );
}

export function ChapterPage(props: Props) {
  const { dossier, chapter } = props;
  // An inference is told where it can first be drawn, which may be later than its quote.
  const entries = dossier.interactions.filter(
    ({ revealedIn, evidence }) => (revealedIn ?? evidence.chapter?.number) === chapter.number,
  );
  return (
    <>
      <header class="title-page">
        <h1>{chapterWords(chapter)}</h1>
        {chapter.summary && <p>{chapter.summary}</p>}
      </header>
      {chapter.text ? <FullText {...props} text={chapter.text} /> : <Excerpts {...props} />}
      {entries.length > 0 && (
        <section>
          <h2 class="rubric">What this chapter shows</h2>
          <History entries={entries} isMixed />
        </section>
      )}
      <Neighbours {...props} />
    </>
  );
}
