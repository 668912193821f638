import { maxBy, Tally } from '../../doc/collections.js';
import { firstChapterOf, type Person } from '../../doc/person.js';
import { wordBeside, type Paragraph, type Text, type Token } from '../../doc/text.js';
import type { Tags } from '../../english/company.js';
import { isCalled } from '../../english/grammar.js';
import { splitSections, type Section } from './sections.js';

const NAMELESS_NARRATOR = 'The narrator';

/** First-person narration says "I", "me" or "my" in well over one word of a hundred. */
const SHARE_OF_FIRST_PERSON = 0.008;
const SHARE_OF_SECTIONS = 0.25;
const PARAGRAPHS_FOR_SEVERAL_CALLS = 300;
const [CALLED_ONCE, SURE_OF_A_NARRATOR] = [0.5, 2];
/** A guest may tell a tale and be called by name in it, so it takes this much more to change narrators. */
const CHANGE_OF_NARRATOR = 8;
/** No more than a call counts for, since some narrators speak of themselves by name. */
const NAMED_IN_NARRATION = -0.7;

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
  const scores = new Map(sections.map((one) => [one, scoresAsNarrator(one.paragraphs, tags)]));
  const signed = sections.filter(isSigned);
  // Among signed letters and diaries, the unsigned ones are by no one person.
  const isMostlySigned = signed.length > sections.length / 2;
  // Elsewhere, a name in a heading may only say whom the chapter is about.
  const isDisputed = (section: Section) => {
    const own = scores.get(section)!;
    const best = own.best();
    return (
      !isMostlySigned && !!best && best !== section.author && own.of(best) >= SURE_OF_A_NARRATOR
    );
  };
  const unsigned = sections.filter((one) => !signed.includes(one) || isDisputed(one));
  // In a few pages, others may call the narrator by name only once.
  const isShort = text.paragraphs.length < PARAGRAPHS_FOR_SEVERAL_CALLS && !isMostlySigned;
  const found = likeliestNarrators(
    unsigned.map((one) => scores.get(one)!),
    isShort ? CALLED_ONCE : SURE_OF_A_NARRATOR,
    isMostlySigned ? 0 : CHANGE_OF_NARRATOR,
  );
  const nameless = namelessNarrator(unsigned[0]?.paragraphs[0]?.chapter ?? 0);
  const usual = isMostlySigned || found.some(Boolean) ? undefined : nameless;
  for (const section of sections) {
    const narrator = unsigned.includes(section)
      ? (found[unsigned.indexOf(section)] ?? usual)
      : section.author;
    if (narrator) narrate(narrator, section.paragraphs);
  }
  return nameless.mentions.length > 0 ? [nameless] : [];
}

/** A heading or a signature names an author, whom the narration hardly does. */
function isSigned({ author, paragraphs }: Section): boolean {
  return !!author && narratedMentions(paragraphs).of(author) < 2 + paragraphs.length / 40;
}

/** The run of narrators, one or none to a section, that scores best after the cost of each entry and change. */
function likeliestNarrators(
  sections: readonly Tally<Person>[],
  toEnter: number,
  toChange: number,
): (Person | undefined)[] {
  const candidates = [undefined, ...new Set(sections.flatMap((scores) => scores.ranked()))];
  const costOf = (person: Person | undefined) => (person ? toEnter : 0);
  let runs = candidates.map((person) => ({
    person,
    path: [] as typeof candidates,
    score: -costOf(person),
  }));
  for (const scores of sections) {
    const leader = maxBy(runs, ({ score }) => score)!;
    runs = runs.map(({ person, ...stayed }) => {
      const changed = { ...leader, score: leader.score - toChange - costOf(person) };
      const { path, score } = changed.score > stayed.score ? changed : stayed;
      return { person, path: [...path, person], score: score + (person ? scores.of(person) : 0) };
    });
  }
  return maxBy(runs, ({ score }) => score)!.path;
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
function scoresAsNarrator(paragraphs: readonly Paragraph[], tags: Tags): Tally<Person> {
  const scores = new Tally<Person>();
  for (const { tokens, index } of paragraphs) {
    const [before, own, after] = [-1, 0, 1].map((step) => tags.get(index + step)?.word === 'i');
    for (const token of tokens) {
      if (!token.person || !token.name) continue;
      if (introducesSelf(token) && (own || !token.speech)) scores.add(token.person, 4);
      else if (isCalled(token)) scores.add(token.person, own ? -2 : before || after ? 2 : 0.7);
    }
  }
  const narrated = narratedMentions(paragraphs);
  for (const person of narrated.ranked())
    scores.add(person, NAMED_IN_NARRATION * narrated.of(person));
  return scores;
}

function introducesSelf(token: Token): boolean {
  const lead = [-3, -2, -1].map((step) => wordBeside(token, step)).join(' ');
  return (
    /(?:my name (?:is|was|'s)|calls? me|called me|i am)$/.test(lead) &&
    wordBeside(token, 1) !== "'s"
  );
}
