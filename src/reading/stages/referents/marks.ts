import { getOrCreate, groupBy, sumBy } from '../../../platform/collections.js';
import type { Layers } from '../../doc/doc.js';
import { holdersOf } from '../../doc/family.js';
import {
  isChild,
  isElder,
  shareASurname,
  type Person,
  type PronounClass,
} from '../../doc/person.js';
import type { MarkedStretch } from '../../doc/stretch.js';
import { beside, type Token } from '../../doc/text.js';
import { genderOfDescription, titleMeant } from '../../english/descriptions.js';
import { isCalled, ownerOf, partOf } from '../../english/grammar.js';
import { classOf, pullOfSubject, SECOND_PERSON } from '../../english/pronouns.js';
import { roleOf } from '../../english/roles.js';
import { isSpeechVerb, tagOf } from '../../english/speech-tags.js';
import { titleOf } from '../../english/titles.js';
import { guessFor, isNamed, isSide, linksAmong, turnOf, type Mention } from './mentions.js';
import { bandOf, signsOf } from './signs.js';
import type { Stretch } from './stretches.js';

function wordOf(token: Token): string {
  const { name, person, word, pos, speech, sentence, index } = token;
  const { paragraph } = sentence;
  const opens =
    index > 0 ? 'nothing' : sentence !== paragraph.sentences[0] ? 'sentence' : 'paragraph';
  const plain = name?.parts.length ? (person ? 'PERSON' : 'NAME') : word.replace(/.*\s/, '');
  return `${plain} ${pos} ${opens}${speech ? 'Said' : 'Told'}`;
}

function mentionSigns(
  { kind, token }: Mention,
  previous: Token | undefined,
  tags: ReadonlySet<Token | undefined>,
): string[] {
  const { speech, sentence, name } = token;
  const { paragraph } = sentence;
  const before = previous?.sentence;
  const common = {
    kind,
    after:
      before?.chapter !== sentence.chapter
        ? 'chapter'
        : before.paragraph !== paragraph
          ? `paragraph${bandOf(paragraph.index - before.paragraph.index, 3)}`
          : bandOf(sentence.index - before.index, 3),
    isSaid: !!speech,
  };
  if (isSide(kind)) {
    const said = turnOf(speech!).flatMap(({ tokens }) => tokens);
    const tag = tagOf(speech!);
    return signsOf({
      ...common,
      tag: tag && (classOf(tag) ?? (tag.person && tag.name ? 'name' : tag.word === 'i' || 'noun')),
      isAlone: paragraph.tokens.every((one) => one.speech ?? one.pos === 'PUNCT'),
      isFirst: paragraph.speeches[0] === speech,
      runsOn: speech!.unclosed,
      saysYou: said.some(({ word }) => SECOND_PERSON.has(word)),
      asks: said.at(-1)?.word === '?',
      length: bandOf(said.length, 7),
    });
  }
  return signsOf({
    ...common,
    part: partOf(token),
    sex: kind === 'name' ? undefined : (classOf(token) ?? genderOfDescription(token)),
    tie: kind === 'name' ? undefined : roleOf(token)?.tie,
    pull: kind === 'pronoun' && pullOfSubject(token),
    isTag: tags.has(token),
    says: [1, -1].some((side) => beside(token, side) && isSpeechVerb(beside(token, side)!)),
    isOwned: !!ownerOf(token),
    isBare: kind !== 'name' && !!name,
    isFull: (name?.parts.length ?? 0) > 1,
    isTitled: !!name?.title,
    isRetold: token.isRetold,
  });
}

function chanceOf({ pronouns, gender }: Person, kind: PronounClass): number {
  if (gender === kind) return Math.max(0.8, pronouns?.[kind] ?? 1);
  return pronouns?.[kind] ?? (gender || kind === 'they' ? 0 : 0.5);
}

/** How well a pronoun suits a person, from 0 to 5. */
const fitOf = (person: Person, kind: PronounClass) =>
  [0.03, 0.12, 0.35, 0.65, 0.9].filter((least) => chanceOf(person, kind) > least).length;

/** Gives a function that marks any stretch of the book. No name is left in it. */
export function stretchMarker({ cast, roles }: Pick<Layers, 'cast' | 'roles'>) {
  const total = sumBy(cast, ({ mentions }) => mentions.length);
  const traits = new Map<Person, string[]>();
  const traitsOf = (person: Person) =>
    getOrCreate(traits, person, () =>
      signsOf({
        male: fitOf(person, 'male'),
        female: fitOf(person, 'female'),
        they: fitOf(person, 'they'),
        share: Math.ceil(Math.sqrt(person.mentions.length / total) * 8),
        uses: bandOf(person.mentions.length, 6),
        age: isElder(person) ? 'elder' : isChild(person) && 'child',
        isTitled: person.mentions.some(({ name }) => name?.gender),
        isNameless: person.givenNames.size + person.surnames.length === 0,
        isOnlySpokenOf: person.mentions.every((one) => one.speech && !isCalled(one)),
      }),
    );
  const namings = groupBy(
    roles.phrases.filter(({ holders }) => holders.length > 0),
    ({ role }) => role.word,
  );
  const namingsOf = (token: Token) => namings.get(roleOf(token)?.word ?? token.word) ?? [];

  function cluesTo(mention: Mention, person: Person): string[] {
    const { kind, token } = mention;
    const [guess, isSure] = guessFor(mention);
    const isNarrator = token.sentence.paragraph.narrator === person;
    if (isNamed(mention)) return signsOf({ isNarrator, isNew: person.mentions[0] === token });
    const guessed = guess === person && Number(isSure);
    if (isSide(kind)) return signsOf({ isNarrator, guessed });
    const sex = classOf(token) ?? genderOfDescription(token);
    const fit = sex && `${sex === 'they' ? sex : ''}${fitOf(person, sex)}`;
    if (kind === 'pronoun') return signsOf({ isNarrator, guessed, fit });
    const held = namingsOf(token).filter(({ holders }) =>
      holders.some((holder) => holder.person === person),
    );
    const owner = ownerOf(token)?.person ?? token.speech?.speaker;
    return signsOf({
      isNarrator,
      guessed,
      fit,
      namedSo: held.some(({ noun }) => noun === token) ? 'here' : bandOf(held.length, 3) || false,
      hasTitle: person.titles.has(titleMeant(token) ?? titleOf(token.word) ?? ''),
      isNamesake: !!owner && owner !== person && shareASurname(owner, person),
    });
  }

  /** Those whom the rest of the book makes an owner's "aunt". */
  function relativesOf(token: Token, owner: Person): (Person | undefined)[] {
    const role = roleOf(token);
    const stated = namingsOf(token).filter((one) => one.owner?.person === owner);
    return [
      ...(role ? holdersOf(roles.family, owner, role) : []),
      ...stated.flatMap(({ holders }) => holders.map(({ person }) => person)),
    ];
  }

  return ({ tokens, mentions, people }: Stretch): MarkedStretch => {
    const places = new Map(tokens.map((token, at) => [token, at]));
    const numberOf = (person: Person | undefined) => people.indexOf(person!) + 1;
    const links = linksAmong(mentions);
    const speeches = new Set(tokens.flatMap(({ speech }) => speech ?? []));
    const tags = new Set([...speeches].map(tagOf));
    const wordings = new Map<string, number>();
    return {
      words: tokens.map(wordOf),
      people: [['nobody'], ...people.map(traitsOf)],
      mentions: mentions.map((mention, at) => {
        const { kind, token } = mention;
        const last = isSide(kind) ? token.speech!.tokens.at(-1)! : token;
        const wording = isSide(kind) ? kind : (classOf(token) ?? roleOf(token)?.word ?? token.word);
        const guessesNobody = !isNamed(mention) && !guessFor(mention)[0];
        return {
          span: [places.get(token)!, places.get(last) ?? tokens.length - 1],
          signs: mentionSigns(mention, mentions[at - 1]?.token, tags),
          named: isNamed(mention) ? numberOf(guessFor(mention)[0]) : -1,
          links: links[at]!,
          wording: getOrCreate(wordings, wording, () => wordings.size),
          clues: [
            ...(guessesNobody ? [[0, 'guessed=0'] as const] : []),
            ...people.flatMap((one, index) =>
              cluesTo(mention, one).map((sign) => [index + 1, sign] as const),
            ),
          ],
          relatives: (kind === 'description' ? people : []).flatMap((owner, index) =>
            [...new Set(relativesOf(token, owner).map(numberOf))].flatMap((holder) =>
              holder ? [[index + 1, holder] as const] : [],
            ),
          ),
        };
      }),
    };
  };
}
