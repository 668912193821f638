import { DIMENSIONS } from '../../domain/dimensions.js';
import { StoryGraphError } from '../../domain/errors.js';
import { NO_PASSAGE } from '../../domain/evidence/evidence.js';
import { omitNullish } from '../../domain/fields.js';
import type { PlainField } from '../../domain/ledger/interaction-fields.js';
import { TIES } from '../../domain/ties.js';
import { RELATIONSHIP_TYPES, type RelationshipType, type Scale } from '../../domain/vocabulary.js';
import type { InteractionRequest } from '../../domain/writes/interactions.js';
import type { Cells } from './cells.js';
import { formOf, type InteractionColumn } from './columns.js';

const TIES_BY_FORM = new Map(TIES.map((tie) => [formOf(tie), tie]));
const TYPES_BY_FORM = new Map(RELATIONSHIP_TYPES.map((type) => [formOf(type), type]));

export interface InteractionRow {
  readonly request: InteractionRequest;
  /** Where the row gives it, which tells the kinds of the two. */
  readonly type?: RelationshipType;
  readonly weight?: number;
  readonly isUndirected: boolean;
}

type RowCells = Cells<InteractionColumn>;

/** Either column may hold a number or a word. */
function levelOf(cells: RowCells, scale: Scale) {
  const columns = ([scale, `${scale}Word`] as const).filter((column) => cells.value(column));
  const numeric = columns.find((column) => !/\p{L}/u.test(cells.text(column)!));
  const worded = columns.findLast((column) => column !== numeric);
  return {
    [scale]: numeric && cells.number(numeric),
    [`${scale}Word`]: worded && cells.text(worded),
  };
}

/** Gephi's "Type" is the direction, ours the relationship's type, and other people's a word for the bond. */
function typeOf(cells: RowCells) {
  const word = cells.value('type');
  const form = formOf(word ?? '');
  const type = TYPES_BY_FORM.get(form);
  const direction = ['directed', 'undirected', 'mutual'].includes(form) ? form : undefined;
  return { type, direction, bond: type || direction ? undefined : word };
}

function nameOf(cells: RowCells, column: 'source' | 'target'): string {
  const name = cells.text(column);
  if (name !== undefined) return name;
  throw new StoryGraphError('REQUIRED', `The row has no ${column}.`);
}

/** What an edge list lacks is said to be lacking. Nothing is made up, and no feeling follows from a weight. */
export function interactionRow(
  cells: RowCells,
  filename: string,
  isGraphUndirected = false,
): InteractionRow {
  const [source, target] = [nameOf(cells, 'source'), nameOf(cells, 'target')];
  const { type, direction, bond } = typeOf(cells);
  const tie = cells.choice('tie', TIES) ?? TIES_BY_FORM.get(formOf(bond ?? ''));
  const levels = omitNullish({ ...levelOf(cells, 'attitude'), ...levelOf(cells, 'proximity') });
  const label = cells.text('label') ?? bond ?? cells.value('tie');
  const isWorded = label !== undefined && !/^[\d\s.,:/-]+$/.test(label);
  const quote = cells.text('quote') ?? NO_PASSAGE;
  const evidence = {
    quote,
    ...omitNullish({
      chapter: cells.chapter('chapter'),
      offPage: cells.flag('offPage') || undefined,
    }),
  };
  const at = omitNullish({
    chapter: cells.chapter('atChapter'),
    day: cells.number('day'),
    date: cells.date('date'),
  });
  const knowers = cells.list('knownTo');
  const weight = cells.number('weight');
  const facts = [...(weight === undefined ? [] : [['weight', weight]]), ...cells.others];
  const saysNothing = !isWorded && !tie && quote === NO_PASSAGE && Object.keys(levels).length === 0;
  const request: InteractionRequest = {
    source,
    target,
    label: isWorded ? label : `Linked${label ? ` (${label})` : ''}`,
    reasoning: cells.text('reasoning') ?? `Listed in ${filename}.`,
    context:
      cells.text('context') ?? (facts.map((fact) => fact.join(': ')).join('; ') || 'Not given.'),
    evidence,
    tags: cells.list('tags'),
    ...levels,
    ...omitNullish({
      tie,
      at: Object.keys(at).length > 0 ? at : undefined,
      revealedIn: cells.chapter('revealedIn'),
      dimension: cells.choice('dimension', DIMENSIONS),
      knownTo: knowers.length > 0 || cells.text('knownTo') === '[]' ? knowers : undefined,
      mutual: cells.flag('mutual'),
      confidence: cells.number('confidence'),
      ...({
        tieWord: cells.text('tieWord'),
        importance: cells.number('importance'),
        emotionalImpact: cells.number('emotionalImpact'),
      } satisfies Record<PlainField, unknown>),
      grounded: quote === NO_PASSAGE ? evidence : undefined,
      basis: saysNothing ? ('CO_PRESENCE' as const) : undefined,
    }),
  };
  const isUndirected = direction ? direction !== 'directed' : isGraphUndirected;
  return { request, type, weight, isUndirected };
}
