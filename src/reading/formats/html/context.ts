export type Attributes = Record<string, string | undefined>;

/** What an open element means for the text inside it. */
export interface Context {
  readonly level?: number;
  readonly isUnread?: boolean;
  readonly isTitle?: boolean;
  readonly isLink?: boolean;
  readonly isPreformatted?: boolean;
  readonly isRaised?: boolean;
  readonly isQuoted?: boolean;
  readonly isNote?: boolean;
  readonly isDirection?: boolean;
  /** Its elements are lines, not paragraphs. */
  readonly isStanza?: boolean;
  /** Only on the element itself. */
  readonly isSpeaker?: boolean;
  /** In an ordered list, the number of the last item. */
  readonly list?: { count: number };
}

export const names = (list: string) => new Set(list.split(' '));

const UNREAD_TAGS = names(
  'script style template noscript iframe svg nav button select textarea del rt rp xml',
);
const UNREAD_TYPES =
  /\b(?:toc|landmarks|titlepage|halftitlepage|imprint|colophon|copyright-page|noteref|backlink|pagebreak|navigation)\b/;
const NOTE_TYPES = /\b(?:end|foot|rear)notes?\b/;
const MARGIN_CLASS = /\b(?:(?:page|line|verse)-?(?:num(?:ber)?|no)|lnum|endnote-link)\b/i;
const HIDDEN_STYLE = /display:\s?none/i;
const SPEAKER = /\b(?:persona|speaker)\b/;
const DIRECTION = /\bstage-?(?:dir(?:ection)?)\b/;
const STANZA = /\b(?:stanza|line-?group|lg)\b/;
/** Archive of Our Own, whose preface and afterword hold tags, summaries and thanks. */
export const ARCHIVE_PAGE = /class="(?:userstuff|toc-heading)/;

const typeOf = (attributes: Attributes) => `${attributes['epub:type']} ${attributes.role}`;

export const isFootnote = (attributes: Attributes) => NOTE_TYPES.test(typeOf(attributes));

function isUnread(tag: string, attributes: Attributes): boolean {
  return (
    UNREAD_TAGS.has(tag) ||
    UNREAD_TYPES.test(typeOf(attributes)) ||
    MARGIN_CLASS.test(attributes.class ?? '') ||
    'hidden' in attributes ||
    HIDDEN_STYLE.test(attributes.style ?? '')
  );
}

export function contextOf(
  tag: string,
  attributes: Attributes,
  outer: Context,
  isArchivePage: boolean,
): Context {
  const marks = `${attributes['epub:type']} ${attributes.class}`;
  const isLink = outer.isLink || (tag === 'a' && /^(?!\w+:|\/\/)./.test(attributes.href ?? ''));
  const isRaised = outer.isRaised || tag === 'sup';
  // A raised link is the mark of a note, and a landmark is there for screen readers.
  const isMark = (isLink && isRaised) || (isArchivePage && /\blandmark\b/.test(marks));
  return {
    level: /^h[1-6]$/.test(tag) ? Number(tag[1]) : tag === 'p' ? undefined : outer.level,
    isUnread: outer.isUnread || isMark || isUnread(tag, attributes) || isFootnote(attributes),
    isTitle: tag === 'title',
    isLink,
    isRaised,
    isPreformatted: outer.isPreformatted || tag === 'pre',
    isQuoted: outer.isQuoted || tag === 'blockquote',
    isNote: outer.isNote || (isArchivePage && /^(?:preface|afterword)$/.test(attributes.id ?? '')),
    isDirection: outer.isDirection || DIRECTION.test(marks),
    isStanza: outer.isStanza || STANZA.test(marks),
    isSpeaker: SPEAKER.test(attributes.class ?? '') || (/^t[dh]$/.test(tag) && SPEAKER.test(marks)),
    list: tag === 'ol' ? { count: (Number(attributes.start) || 1) - 1 } : undefined,
  };
}
