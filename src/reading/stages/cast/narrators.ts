import { groupBy } from '../../../platform/collections.js';
import { maxBy, Tally } from '../../doc/collections.js';
import { firstChapterOf, type Person } from '../../doc/person.js';
import { beside, wordBeside, type Paragraph, type Text, type Token } from '../../doc/text.js';
import { fold } from '../../doc/words.js';
import type { Tags } from '../../english/company.js';
import { isCalled, isPunctuation } from '../../english/grammar.js';
import { namedInHeading, LONGEST_HEADING, DOCUMENT } from '../../english/headings.js';
import { parseName } from '../../english/names.js';
import { titleOf } from '../../english/titles.js';

const NAMELESS_NARRATOR = 'The narrator';

/** First-person narration says "I", "me" or "my" in well over one word of a hundred. */
const SHARE_OF_FIRST_PERSON = 0.008;
const SHARE_OF_SECTIONS = 0.25;
const PARAGRAPHS_FOR_SEVERAL_CALLS = 300;
const [CALLED_ONCE, SURE_OF_A_NARRATOR] = [0.5, 2];
const FAREWELL = /^(?:Yours?|Ever|Love|affectionate(?:ly)?|sincerely|faithfully)$/;

interface Section {
  readonly paragraphs: Paragraph[];
  /** Whom its heading names as the writer. */
  readonly author: Person | undefined;
}

/** Says who narrates each paragraph. Returns the narrator if the book never names them. */
export function findNarrators(text: Text, people: readonly Person[], tags: Tags): Person[] {
  if (text.isPlay) return [];
  const all = splitSections(text, people);
  const personal = all.filter(({ paragraphs }) => isFirstPerson(paragraphs));
  // In a book that is mostly told in the third person, a stray "I" is an unmarked letter.
  const isUsual = personal.length > all.length * SHARE_OF_SECTIONS;
  const isFrame = (section: Section) =>
    (section === all[0] || section === all.at(-1)) &&
    section.paragraphs.some(({ index }) => tags.get(index)?.word === 'i');
  const sections = personal.filter((section) => isUsual || isFrame(section));
  const unsigned = sections.filter(({ author }) => !author).flatMap(({ paragraphs }) => paragraphs);
  // In a few pages, others may call the narrator by name only once.
  const isShort = text.paragraphs.length < PARAGRAPHS_FOR_SEVERAL_CALLS;
  const main = answersAsI(unsigned, tags, isShort ? CALLED_ONCE : SURE_OF_A_NARRATOR);
  const nameless = namelessNarrator(unsigned[0]?.chapter ?? 0);
  // Among signed letters and diaries, the unsigned ones are by no one person.
  const isMostlySigned = sections.filter(({ author }) => author).length > sections.length / 2;
  for (const { paragraphs, author } of sections) {
    const narrated = narratedMentions(paragraphs);
    const isAbsent = (person: Person) => narrated.of(person) < 2 + paragraphs.length / 40;
    const usual = isMostlySigned || (main && !isAbsent(main)) ? undefined : (main ?? nameless);
    const narrator = author && isAbsent(author) ? author : (usual ?? answersAsI(paragraphs, tags));
    if (narrator) narrate(narrator, paragraphs);
  }
  return nameless.mentions.length > 0 ? [nameless] : [];
}

function narrate(narrator: Person, paragraphs: readonly Paragraph[]): void {
  for (const paragraph of paragraphs) {
    paragraph.narrator = narrator;
    narrator.mentions.push(
      ...paragraph.tokens.filter(({ word, speech }) => word === 'i' && !speech),
    );
  }
  const chapter = paragraphs[0]?.chapter ?? 0;
  if (chapter < firstChapterOf(narrator)) {
    narrator.names.push({ name: NAMELESS_NARRATOR, revealedIn: chapter });
  }
}

function namelessNarrator(revealedIn: number): Person {
  return {
    id: 'narrator',
    gender: undefined,
    names: [{ name: NAMELESS_NARRATOR, revealedIn }],
    mentions: [],
    titles: new Set(),
    surnames: [],
    givenNames: new Set(),
    isKnown: false,
  };
}

function isFirstPerson(paragraphs: readonly Paragraph[]): boolean {
  const narration = paragraphs.flatMap(({ tokens }) => tokens.filter(({ speech }) => !speech));
  const own = narration.filter(({ word }) => word === 'i' || word === 'me' || word === 'my');
  return (
    own.some(({ word }) => word === 'i') && own.length > narration.length * SHARE_OF_FIRST_PERSON
  );
}

/** Chapters, cut again at headings such as "Ann's diary". */
function splitSections({ paragraphs, chapterTitles }: Text, people: readonly Person[]): Section[] {
  const sections: Section[] = [];
  for (const [chapter, own] of groupBy(paragraphs, ({ chapter }) => chapter)) {
    sections.push({
      paragraphs: [],
      author: namedByTitle(chapterTitles.get(chapter) ?? '', people),
    });
    for (const paragraph of own) {
      const author = namedInHeading(paragraph)[0]?.person;
      if (author) sections.push({ paragraphs: [], author });
      else sections.at(-1)?.paragraphs.push(paragraph);
    }
  }
  return sections
    .filter((section) => section.paragraphs.length > 0)
    .map(({ paragraphs, author }) => ({ paragraphs, author: author ?? signerOf(paragraphs) }));
}

/** The name that ends a letter, after words such as "Your loving sister". */
function signerOf(paragraphs: readonly Paragraph[]): Person | undefined {
  const last = paragraphs.at(-1) as Paragraph;
  const ending = paragraphs
    .slice(-2)
    .flatMap(({ tokens }) => tokens)
    .slice(-LONGEST_HEADING);
  const name = ending.findLast((token) => !isPunctuation(token));
  const standsAlone = name && isPunctuation(beside(name, -1)) && last.speeches.length === 0;
  return standsAlone && ending.some(({ text }) => FAREWELL.test(text)) ? name.person : undefined;
}

function namedByTitle(title: string, people: readonly Person[]): Person | undefined {
  const named = DOCUMENT.test(title)
    ? (/\b(?:by|from) (?:the )?([^:;,]+?)(?: to |[:;,]|$)/i.exec(title) ??
        /^(?:the )?([^:;,]+?)['’]s\b/i.exec(title))?.[1]
    : title
        .split(/(?<!\b(?:Mrs?|Ms|Dr))[:.—–]\s/i)
        .at(-1)
        ?.replace(/^from | to .*/gi, '');
  if (!named?.trim()) return undefined;
  const { key } = parseName(named);
  const rank = titleOf(fold(named.trim()));
  const bearers = people.filter(({ names, titles }) =>
    rank ? titles.has(rank) : names.some(({ name }) => parseName(name).key === key),
  );
  return maxBy(bearers, ({ mentions }) => mentions.length);
}

function narratedMentions(paragraphs: readonly Paragraph[]): Tally<Person> {
  const mentions = new Tally<Person>();
  for (const { tokens } of paragraphs) {
    for (const token of tokens) {
      if (token.name && token.person && !token.speech && !introducesSelf(token)) {
        mentions.add(token.person);
      }
    }
  }
  return mentions;
}

/** The narrator is the one whom others call by name, and whom the narration never does. */
function answersAsI(
  paragraphs: readonly Paragraph[],
  tags: Tags,
  least = SURE_OF_A_NARRATOR,
): Person | undefined {
  const narrated = narratedMentions(paragraphs);
  const votes = new Tally<Person>();
  for (const { tokens, index } of paragraphs) {
    const [before, own, after] = [-1, 0, 1].map((step) => tags.get(index + step)?.word === 'i');
    for (const token of tokens) {
      if (!token.person || !token.name) continue;
      if (introducesSelf(token) && (own || !token.speech)) votes.add(token.person, 4);
      else if (isCalled(token)) votes.add(token.person, own ? -2 : before || after ? 2 : 0.7);
    }
  }
  const score = (person: Person) => votes.of(person) - 1.5 * narrated.of(person);
  const best = maxBy(votes.ranked(), score);
  return best && score(best) >= least ? best : undefined;
}

function introducesSelf(token: Token): boolean {
  const lead = [-3, -2, -1].map((step) => wordBeside(token, step)).join(' ');
  return (
    /(?:my name (?:is|was|'s)|calls? me|called me|i am)$/.test(lead) &&
    wordBeside(token, 1) !== "'s"
  );
}
