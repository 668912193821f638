import { noLonger, oneLine } from '../../../domain/wording.js';
import { byKind } from '../shared/cast.js';
import { type Ending, isEnding, withEndings } from '../shared/endings.js';
import type { Profile, Side, Told } from '../shared/fragments.js';
import {
  chapterWords,
  factsOf,
  feelingWord,
  levelWords,
  tieWords,
  toldWhen,
  turnWords,
  whenWords,
} from '../shared/words.js';
import type { Dossier, Relation } from './gather.js';

/** On one line, and with nothing that Markdown would take for markup. */
function escaped(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_[\]#|~$]|^[-+=]|(?<=^\d+)[.)]/g, '\\$&')
    .replace(/&(?=[#\w\\]+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
}

/** A template whose values are all escaped. */
const md = (parts: TemplateStringsArray, ...values: string[]) =>
  String.raw({ raw: parts }, ...values.map(escaped));

const inBrackets = (words: string[]) => (words.length > 0 ? md` (${words.join(', ')})` : '');

function standingLine(side: Side): string {
  const ties = tieWords(side) || 'towards';
  return (
    md`- ${side.source.name}, ${ties} ${side.target.name}: **${feelingWord(side)}**` +
    inBrackets(levelWords(side))
  );
}

function entryLines(told: Told | Ending, index: number): string {
  const number = `${index + 1}. `;
  if (isEnding(told)) return number + md`**${whenWords(told.at)}: ${told.sentence}**`;
  const { source, target, label, mutual, context, reasoning, evidence } = told;
  const indent = ' '.repeat(number.length);
  return [
    number +
      md`**${toldWhen(told)}: ${label}** · ${source.name} ${mutual ? '↔' : '→'} ${target.name}` +
      inBrackets([...told.endedTies.map(noLonger), ...levelWords(told)]),
    indent +
      md`> ${evidence.quote}` +
      (evidence.verified
        ? ''
        : evidence.offPage
          ? ' (off the page)'
          : ' (not verified against the text)'),
    indent + md`- Why: ${reasoning}\n` + indent + md`- Scene: ${context}`,
  ].join('\n\n');
}

function relationBlocks({ side, reverse, history, eventSteps }: Relation): string[] {
  return [
    md`#### ${side.source.name} and ${side.target.name}`,
    [side, ...(reverse ? [reverse] : [])].map(standingLine).join('\n'),
    ...withEndings(history, side).map(entryLines),
    eventSteps.length > 0 ? 'The latest events between them:' : '',
    eventSteps
      .map(
        ({ at, reason, difference }) =>
          md`- ${whenWords(at)}: ${reason} (${difference < 0 ? 'colder' : 'warmer'})`,
      )
      .join('\n'),
  ];
}

/** One Markdown file. A pair is told once, under whichever of the two comes first. */
export function storyBible({ title, upTo, cast, relations, chapters, turns }: Dossier): string {
  const told = new Set<string>();
  const subjectBlocks = (profile: Profile) => {
    const own = relations.get(profile.key) ?? [];
    told.add(profile.key);
    return [
      md`### ${profile.name}`,
      [
        ...factsOf(profile).map(([term, value]) => md`- ${term}: ${value}`),
        ...own.map(({ side }) => standingLine(side)),
      ].join('\n'),
      ...own
        .filter(
          ({ side, history, eventSteps }) =>
            !told.has(side.target.key) && history.length + eventSteps.length > 0,
        )
        .flatMap(relationBlocks),
    ];
  };
  const section = (heading: string, blocks: string[]) =>
    blocks.some(Boolean) ? [`## ${heading}`, ...blocks] : [];
  const blocks = [
    md`# ${title}`,
    upTo ? md`A story bible, with nothing after ${upTo}.` : 'A story bible.',
    ...section('The sharpest turns', [
      turns
        .map((turn) => md`- ${whenWords(turn.at)}: ${turnWords(turn)} (${turn.reason})`)
        .join('\n'),
    ]),
    ...byKind(cast).flatMap(({ heading, members }) =>
      section(heading, members.flatMap(subjectBlocks)),
    ),
    ...section('Chapters', [
      chapters
        .map(
          (chapter) =>
            md`- ${chapterWords(chapter)}` + (chapter.summary ? md`: ${chapter.summary}` : ''),
        )
        .join('\n'),
    ]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
