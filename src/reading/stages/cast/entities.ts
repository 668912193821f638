import { defineStage } from '../../doc/doc.js';
import type { Entity } from '../../doc/person.js';
import { beside, wordBeside, type Text, type Token } from '../../doc/text.js';
import { words } from '../../doc/words.js';
import { collectForms, type Form } from './forms.js';
import { NOT_PEOPLE } from './personhood.js';
import { isPlaced, PLACE_WORDS } from './usage.js';

const BODY_WORDS =
  words(`company society office bank club college academy university school hospital guild order
  council committee league union agency ministry department institute foundation corps regiment
  party ltd inc group holdings industries systems labs partners sons`);
/** What one is "in" or "at" without its being a place. */
const TIMES_AND_TONGUES =
  words(`day eve night march april may june august lent ramadan latin greek french english
  german spanish italian russian dutch portuguese japanese chinese korean arabic polish gaelic`);
const MOST_ENTITIES = 25;
const TOKENS_PER_USE = 25_000;
const SHARE_PLACED = 0.3;

const isWhere = (token: Token) =>
  isPlaced(token) ||
  (wordBeside(token, -1) === 'for' &&
    /^(?:work|leave|start|bind)$/.test(beside(token, -2)?.lemma ?? ''));

function namesAnEntity({ name: { title, parts }, tokens }: Form): boolean {
  const last = parts.at(-1) ?? '';
  const isTaken =
    tokens.some(({ person }) => person) || NOT_PEOPLE.has(last) || TIMES_AND_TONGUES.has(last);
  if (!last || isTaken || title) return false;
  const hasKindWord = PLACE_WORDS.has(last) || BODY_WORDS.has(last);
  const placed = tokens.filter((token) => isWhere(token) && beside(token, 1)?.pos !== 'NOUN');
  return (hasKindWord && parts.length > 1) || placed.length >= tokens.length * SHARE_PLACED;
}

/** The places and organisations that the book names most. */
function findEntities(text: Text): Entity[] {
  const length = text.sentences.reduce((sum, { tokens }) => sum + tokens.length, 0);
  const leastUses = Math.min(4, Math.ceil(length / TOKENS_PER_USE));
  return collectForms(text)
    .filter((form) => form.tokens.length >= leastUses && namesAnEntity(form))
    .slice(0, MOST_ENTITIES)
    .map(({ name, tokens }) => ({
      id: `e:${name.key}`,
      names: [{ name: name.display, revealedIn: tokens[0]!.sentence.chapter }],
      mentions: tokens,
    }));
}

export const entitiesStage = defineStage({
  name: 'entities',
  requires: ['text', 'cast'],
  assigns: ['entities'],
  run: ({ text }) => ({ entities: findEntities(text) }),
});
