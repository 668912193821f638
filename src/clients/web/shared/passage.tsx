import type { Span } from '../../../domain/evidence/span.js';
import type { Proof } from './fragments.js';
import { useLinks } from './links.js';
import { paragraphsOf, type Run } from './runs.js';

export const anchorOf = ({ start, end }: Span) => `q${start}-${end}`;

export const spanOf = ({ start, end }: Pick<Proof, 'start' | 'end'>): Span | undefined =>
  start === null || end === null ? undefined : { start, end };

const styled = ({ text, isItalic }: Run) => (isItalic ? <em>{text}</em> : text);

/** Each span has an anchor where it starts, and marks that bear the anchor as their class. */
export function ChapterText({ text, spans }: { text: string; spans: readonly Span[] }) {
  const anchored = new Set<string>();
  const marked = (run: Run) => {
    const names = run.within.map(anchorOf);
    if (names.length === 0) return styled(run);
    const anchors = names.filter((name) => !anchored.has(name) && anchored.add(name));
    return (
      <mark class={names.join(' ')}>
        {anchors.map((id) => (
          <span id={id} class="anchor" />
        ))}
        {styled(run)}
      </mark>
    );
  };
  return (
    <div class="chapter-text">
      {paragraphsOf(text, spans).map((runs) => (
        <p dir="auto">{runs.map(marked)}</p>
      ))}
    </div>
  );
}

/** A quote, with the underscores of plain text as italics. */
export function Italicised({ text }: { text: string }) {
  return <>{paragraphsOf(text).map((runs, index) => [index > 0 && ' ', runs.map(styled)])}</>;
}

export function Quote({ proof }: { proof: Proof }) {
  const href = useLinks().passage(proof);
  const words = <Italicised text={proof.quote} />;
  return (
    <blockquote class="quote" dir="auto">
      {href ? <a href={href}>{words}</a> : <span>{words}</span>}
      {!proof.verified && (
        <small class="unverified">
          {proof.offPage
            ? 'Off the page: a note, not the book’s words'
            : 'Not verified against the text'}
        </small>
      )}
    </blockquote>
  );
}
