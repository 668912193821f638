import { isTitleLike, MAX_TITLE_LENGTH, undecorated } from './title-like.js';

const FRONT_MATTER =
  "prologue|prolog|prelude|preface|foreword|introduction|introductory(?: note)?|induction|title page|dedication|epigraph|author['’]s note";
const CAST_LIST =
  'dramatis person(?:ae|æ)|(?:the )?(?:cast|(?:cast of |list of )?characters|persons)(?: (?:of|in) the play| represented)?';
const ENDING = 'epilogue|epilog|conclusion|finale|coda|postscript|afterword';
const APPENDIX = 'appendix|glossary|(?:end|foot)?notes';
const IMPRINT =
  'acknowledge?ments?|about the (?:author|publisher)|(?:also by|praise for) .*|copyright(?: page)?|colophon';
const section = (names: string) => new RegExp(`^(?:${names})(?:$|\\.$| ?[:.—–-]+ ?\\S|\\n)`, 'iu');
const SECTIONS = [
  ['front', section(`${FRONT_MATTER}|${CAST_LIST}`)],
  ['ending', section(ENDING)],
  ['appendix', section(APPENDIX)],
  ['imprint', section(IMPRINT)],
] as const;

/** Which unnumbered section a heading opens: a preface, an epilogue, the publisher's pages. */
export function sectionOf(heading: string): (typeof SECTIONS)[number][0] | null {
  if (heading.length > MAX_TITLE_LENGTH) return null;
  const line = undecorated(heading);
  const kind = SECTIONS.find(([, pattern]) => pattern.test(line))?.[0];
  return kind && (isTitleLike(line) || !line.includes(' ')) ? kind : null;
}
