import { spelling } from '../../../domain/roles.js';
import { type Verb, VERBS } from '../../../domain/verbs.js';
import type { Input } from '../../operations/graphql.js';
import { Timekeeper, WHEN_FIELDS, whenOf } from './moments.js';
import { Source } from './source.js';

export interface PlotFile {
  /** In the shape of `tryPlot`'s input. */
  readonly input: {
    characters: { name: string }[];
    entities: { name: string }[];
    actions: Input<'ActionInput'>[];
    murder?: Input<'MurderInput'>;
  };
  /** The line of a path in the input, or of the nearest part that holds it. */
  lineOf(path: readonly (string | number)[]): number | undefined;
}

const VERB_SYNONYMS: Readonly<Record<Verb, readonly string[]>> = {
  KILLED: ['kill', 'kills', 'murdered', 'murders'],
  FRAMED: ['frame', 'frames'],
  WITNESSED: ['witness', 'witnesses', 'saw', 'sees'],
  BETRAYED: ['betray', 'betrays'],
  ALLIED_WITH: ['allied', 'allies with'],
  DISCOVERED: ['discover', 'discovers'],
  PRESENT: ['is present', 'was present', 'present at'],
  EXONERATED: ['exonerate', 'exonerates', 'cleared', 'clears'],
};

const LOCATION = ['where', 'place'];
const REVEALED = ['revealed'];
const FILE_FIELDS = {
  title: [],
  characters: ['cast'],
  entities: ['things'],
  actions: ['timeline'],
  murder: [],
  day: [],
  date: [],
};
const CHARACTER_FIELDS = {
  name: [],
  aliases: ['alias'],
  roles: ['role'],
  apparentMotive: ['motive'],
  revealedIn: REVEALED,
};
const ACTION_FIELDS = {
  actor: ['who'],
  verb: ['action'],
  target: [],
  ...WHEN_FIELDS,
  location: LOCATION,
  motive: [],
  planted: ['planted evidence'],
  evidence: ['quote'],
  revealedIn: REVEALED,
};
const MURDER_FIELDS = {
  killer: [],
  victim: [],
  ...WHEN_FIELDS,
  location: LOCATION,
  motive: [],
  framedSuspect: ['framed'],
  planted: ['planted evidence'],
  accomplices: ['accomplice'],
  witnesses: ['witness'],
  detective: [],
  revealedIn: REVEALED,
};

function chapterOf(source: Source | undefined): number | undefined {
  return (
    source &&
    (whenOf({ chapter: source }).chapter ?? source.fail('Expected the number of a chapter here.'))
  );
}

function verbOf(source: Source): Verb {
  const verbs = Object.keys(VERBS) as Verb[];
  const verb = verbs.find((known) =>
    [known, ...VERB_SYNONYMS[known]].map(spelling).includes(spelling(source.text())),
  );
  return (
    verb ??
    source.fail(
      `Unknown verb "${source.text()}". Use: ${verbs.join(', ').toLowerCase().replace('_', ' ')}.`,
    )
  );
}

function evidenceOf(source: Source) {
  if (!source.isMapping) return { quote: source.text() };
  const { quote, chapter } = source.fields({ quote: [], chapter: [] });
  return {
    quote: (quote ?? source.fail('Evidence needs a "quote".')).text(),
    chapter: chapterOf(chapter),
  };
}

class PlotReader {
  readonly lines = new Map<string, number>();

  constructor(private readonly timekeeper: Timekeeper) {}

  character(path: string, source: Source, key?: string) {
    if (!source.isMapping) {
      this.lines.set(path, source.line);
      return key === undefined
        ? { name: source.text() }
        : { name: key, roles: source.isEmpty ? [] : source.words() };
    }
    const { fields, need } = this.open(path, source, CHARACTER_FIELDS);
    const { aliases, roles, apparentMotive, revealedIn } = fields;
    return {
      name: key ?? need('name').text(),
      aliases: aliases?.words(),
      roles: roles?.words(),
      apparentMotive: apparentMotive?.text(),
      revealedIn: chapterOf(revealedIn),
    };
  }

  action(path: string, source: Source) {
    const { fields, need } = this.open(path, source, ACTION_FIELDS);
    const { target, location, motive, planted, evidence } = fields;
    return {
      actor: need('actor').text(),
      verb: verbOf(need('verb')),
      target: target?.text(),
      ...this.timing(source, fields),
      location: location?.text(),
      motive: motive?.text(),
      planted: planted?.text(),
      evidence: evidence && evidenceOf(evidence),
    };
  }

  murder(source: Source) {
    const { fields, need } = this.open('murder', source, MURDER_FIELDS);
    const { motive, framedSuspect, planted, accomplices, witnesses, detective } = fields;
    return {
      killer: need('killer').text(),
      victim: need('victim').text(),
      ...this.timing(source, fields),
      location: need('location').text(),
      motive: motive?.text(),
      framedSuspect: framedSuspect?.text(),
      planted: planted?.text(),
      accomplices: accomplices?.words(),
      witnesses: witnesses?.words(),
      detective: detective?.text(),
    };
  }

  private timing(source: Source, fields: Parameters<typeof whenOf>[0] & { revealedIn?: Source }) {
    const { at, revealedIn } = this.timekeeper.momentOf(
      fields.at ?? fields.time ?? source,
      whenOf(fields),
    );
    return { at, revealedIn: chapterOf(fields.revealedIn) ?? revealedIn };
  }

  private open<Field extends string>(
    path: string,
    source: Source,
    known: Readonly<Record<Field, readonly string[]>>,
  ) {
    const fields = source.fields(known);
    this.lines.set(path, source.line);
    for (const [field, { line }] of Object.entries(fields) as [Field, Source][])
      this.lines.set(`${path}.${field}`, line);
    return {
      fields,
      need: (field: Field): Source => fields[field] ?? source.fail(`"${field}" is missing.`),
    };
  }
}

/** Reads YAML or JSON. Throws, naming the line, at the first thing that it cannot understand. */
export function parsePlotFile(filename: string, text: string): PlotFile {
  const root = Source.parse(filename, text);
  const fields = root.isMapping ? root.fields(FILE_FIELDS) : {};
  const { characters, entities, actions, murder } = fields;
  if (!characters && !actions && !murder)
    root.fail('There is no plot here. Give "characters", "actions" or "murder".');
  const reader = new PlotReader(new Timekeeper(whenOf(fields)));
  const cast = characters?.isMapping
    ? characters.entries()
    : (characters?.items().map((item) => [undefined, item] as const) ?? []);
  return {
    input: {
      characters: cast.map(([key, source], index) =>
        reader.character(`characters.${index}`, source, key),
      ),
      entities: entities?.words().map((name) => ({ name })) ?? [],
      actions:
        actions?.items().map((source, index) => reader.action(`actions.${index}`, source)) ?? [],
      murder: murder && reader.murder(murder),
    },
    lineOf: (path) =>
      path
        .map((_, dropped) => reader.lines.get(path.slice(0, path.length - dropped).join('.')))
        .find(Boolean),
  };
}
