import { NO_PASSAGE } from '../evidence/evidence.js';
import { subjectsOf } from '../ledger/entries.js';
import { reasonOf, type StoryEvent } from '../ledger/events/story-event.js';
import type { Searchable } from '../ledger/ledger.js';
import { type Interaction, inStoryOrder } from '../ledger/records.js';
import { formerTie, plainText, spelt, strengthInWords } from '../wording.js';
import { changesOf } from './changes.js';
import { descriptionOf } from './character-description.js';
import type { Relationship } from './relationship.js';
import type { Subject } from './roster.js';
import { knownToOf } from './secrets.js';
import type { StoryView } from './story-view.js';
import { tieWordOf } from './tie-word.js';

export interface BriefingRequest {
  /** Default: those about whom they feel most. */
  readonly present?: readonly string[] | null;
  /** What bears on the topic, best first. Default: the latest that they took part in. */
  readonly recalled?: { readonly about: string; readonly found: readonly Searchable[] };
  readonly maxTokens: number;
}

/** The lower its rank, the sooner it gets room. It shows only with the lines that it stands under. */
interface Line {
  readonly text: string;
  readonly rank: number;
  readonly under?: Line;
}

/** Tokenizers differ. English takes about four bytes to a token, and other scripts three. */
const BYTES_PER_TOKEN = 3.3;
export const RECOLLECTIONS = 8;
const [BONDS, REASONS, NAMES_IN_A_PART] = [5, 3, 4];

const sizeOf = (text: string) => Buffer.byteLength(text) + 1;

function describeInteraction({ roster }: StoryView, told: Interaction): string {
  const [source, target] = [told.source, told.target].map((key) => roster.subject(key).name);
  const { quote, offPage } = told.evidence;
  const proof = quote === NO_PASSAGE ? '' : ` “${quote}”${offPage ? ' (off the page)' : ''}`;
  return `${source} ${told.mutual ? '↔' : '→'} ${target}: ${told.label}.${proof}`;
}

function describeEvent({ roster }: StoryView, event: StoryEvent): string {
  const parts = event.parts
    .filter(({ keys }) => keys.length > 0)
    .map(({ name, keys }) => {
      const who = keys.map((key) => roster.subject(key).name).join(', ');
      return `${name}: ${keys.length > NAMES_IN_A_PART ? keys.length : who}`;
    });
  return `${reasonOf(event)} (${parts.join('; ')})${event.content ? ` “${event.content}”` : ''}`;
}

function memoryOf(view: StoryView, told: Searchable): string {
  const { at, day } = told;
  const when = at.chapter === undefined ? `Day ${Math.floor(day)}` : `Chapter ${at.chapter}`;
  const what = told.type === 'event' ? describeEvent(view, told) : describeInteraction(view, told);
  const knowers = knownToOf(view, told)?.map(({ name }) => name);
  return plainText(
    `${when}, ${what}${knowers ? ` A secret, known to ${knowers.join(', ')}.` : ''}`,
  );
}

function standingOf(relationship: Relationship): string {
  const { source, target, bond } = relationship;
  const word = tieWordOf(relationship);
  const ties = [word ?? [], bond.ties.slice(1).map(spelt), bond.formerTies.map(formerTie)].flat();
  const strength = relationship.strength();
  const feeling = `${strengthInWords(strength)} towards them (${strength.toFixed(2)})`;
  const tie = ties.length > 0 ? `their ${ties.join(' and ')}, and is ` : '';
  return `- **${plainText(target.name)}**: ${plainText(`${source.name} is ${tie}${feeling}.`)}`;
}

/** What moved the feeling most, for the part of it that has not faded. Failing that, the latest. */
function reasonsFor(view: StoryView, relationship: Relationship): Searchable[] {
  const steps = changesOf(relationship, view.lens).filter(({ cause }) => cause);
  const weighed = steps.map(({ cause, oldValue, newValue }, index) => ({
    cause: cause!,
    weight: Math.abs(newValue - oldValue) * 0.9 ** (steps.length - index),
  }));
  const causes = weighed.sort((a, b) => b.weight - a.weight).map(({ cause }) => cause);
  return [...new Set([...causes, ...relationship.bond.history.toReversed()])].slice(0, REASONS);
}

function* linesOfBonds(view: StoryView, subject: Subject, { present }: BriefingRequest) {
  const heading = { text: `\n## ${present ? 'Those present' : 'Closest bonds'}`, rank: Infinity };
  yield heading;
  const names =
    present ??
    view
      .relationshipsOf(subject)
      .toSorted((a, b) => Math.abs(b.strength()) - Math.abs(a.strength()))
      .slice(0, BONDS)
      .map(({ target }) => target.key);
  for (const [place, other] of [...new Set(names.map((one) => view.find(one) ?? one))].entries()) {
    if (other === subject) continue;
    const relationship = typeof other === 'string' ? undefined : view.relationship(subject, other);
    const text = relationship
      ? standingOf(relationship)
      : `- **${plainText(typeof other === 'string' ? other : other.name)}**: nothing has passed between them, as far as ${plainText(subject.name)} knows.`;
    const line = { text, rank: present ? 1 : 2 + place, under: heading };
    yield line;
    for (const [index, told] of (relationship ? reasonsFor(view, relationship) : []).entries())
      yield { told, indent: '  ', rank: line.rank + 2.5 + 2 * index, under: line };
  }
}

function* linesOfMemories(view: StoryView, subject: Subject, { recalled }: BriefingRequest) {
  const title = recalled ? `What they recall about “${plainText(recalled.about)}”` : 'Lately';
  const heading = { text: `\n## ${title}`, rank: Infinity };
  yield heading;
  const found =
    recalled?.found ??
    [...view.interactions(), ...view.trailOf(subject).map(({ event }) => event)]
      .filter((told) => subjectsOf(told).some((key) => subject.members.includes(key)))
      .sort(inStoryOrder)
      .reverse();
  if (recalled && found.length === 0) yield { text: 'Nothing.', rank: 2, under: heading };
  for (const [index, told] of found.slice(0, RECOLLECTIONS).entries())
    yield { told, indent: '', rank: (recalled ? 2 : 4) + index, under: heading };
}

function linesOfSelf(view: StoryView, subject: Subject): Line[] {
  const { name, aliases, attributes } = subject;
  const facts = [
    ...(aliases.length > 0 ? [`Also called ${aliases.join(', ')}.`] : []),
    ...attributes.map((attribute) => `${attribute.name}: ${attribute.value}.`),
  ];
  return [
    { text: `# ${plainText(name)}`, rank: 0 },
    { text: plainText(descriptionOf(view, subject) ?? ''), rank: 0 },
    { text: plainText(facts.join(' ')), rank: 2.2 },
  ].filter(({ text }) => text);
}

/** Cut after a word, where it has one. */
function shortened(text: string, bytes: number): string {
  if (sizeOf(text) <= bytes) return text;
  const start = Buffer.from(text)
    .toString('utf8', 0, Math.max(0, bytes - sizeOf('…')))
    .replace(/\ufffd$/, '');
  return `${start.replace(/(?<=\p{L}.*) \S*$/u, '')}…`;
}

/** The view must be limited to what the subject knows. Each thing is told once, where it matters most. */
export function briefingOf(view: StoryView, subject: Subject, request: BriefingRequest): string {
  const budget = Math.floor(request.maxTokens * BYTES_PER_TOKEN);
  const lines = [
    ...linesOfSelf(view, subject),
    ...linesOfBonds(view, subject, request),
    ...linesOfMemories(view, subject, request),
  ];
  const texts = new Map<object, string>();
  const said = new Set<Searchable>();
  let left = budget;
  for (const line of lines.filter(({ rank }) => rank < Infinity).sort((a, b) => a.rank - b.rank)) {
    if ('told' in line && said.has(line.told)) continue;
    const whole = 'told' in line ? `${line.indent}- ${memoryOf(view, line.told)}` : line.text;
    // No one line may crowd out the rest.
    const text = shortened(whole, Math.max(120, Math.floor(budget / 4)));
    const above = 'under' in line && line.under && !texts.has(line.under) ? line.under : undefined;
    const size = sizeOf(text) + (above ? sizeOf(above.text) : 0);
    if (size > left || (above && above.rank < Infinity)) continue;
    left -= size;
    texts.set(line, text);
    if (above) texts.set(above, above.text);
    if ('told' in line) said.add(line.told);
  }
  return lines.flatMap((line) => texts.get(line) ?? []).join('\n');
}
