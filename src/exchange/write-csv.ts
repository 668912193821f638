import { stringify } from 'csv-stringify/sync';
import { isVerified } from '../domain/evidence/evidence.js';
import { formatIsoDate } from '../domain/iso-date.js';
import { plainFieldsOf } from '../domain/ledger/interaction-fields.js';
import { levelWord } from '../domain/view/description.js';
import { knownToOf } from '../domain/view/secrets.js';
import type { StoryView } from '../domain/view/story-view.js';
import { defused } from './formulas.js';
import { joinList } from './lists.js';
import { edgeFacts, type Facts, nodeFacts } from './network-facts.js';

/** With a byte order mark, without which Excel misreads UTF-8. */
function csv(rows: readonly Facts[], leading: readonly string[]): string {
  const columns = [...new Set([...leading, ...rows.flatMap(Object.keys)])];
  const cellsOf = (row: Facts) =>
    columns.map((name) => (Object.hasOwn(row, name) ? row[name] : null));
  return stringify([columns, ...rows.map(cellsOf)], {
    bom: true,
    record_delimiter: 'windows',
    // A spreadsheet that splits at another separator must not find a formula inside a cell.
    quoted_match: /[;\t\r\n|]/,
    cast: { string: defused, boolean: String },
  });
}

/** The columns are those that an import reads. */
export function interactionsCsv(view: StoryView): string {
  const rows = view.interactions().map((interaction): Facts => {
    const { evidence, at } = interaction;
    const type = view.typeOf(interaction);
    const knowers = knownToOf(view, interaction)?.map(({ name }) => name);
    return {
      source: view.roster.subject(interaction.source).name,
      target: view.roster.subject(interaction.target).name,
      label: interaction.label,
      tie: interaction.tie,
      attitude: levelWord(type, 'attitude', interaction.attitude),
      proximity: levelWord(type, 'proximity', interaction.proximity),
      mutual: interaction.mutual ?? false,
      chapter: evidence.chapter,
      quote: evidence.quote,
      verified: isVerified(evidence),
      reasoning: interaction.reasoning,
      context: interaction.context,
      type,
      dimension: interaction.dimension,
      atChapter: at.chapter,
      day: at.day,
      date: at.date === undefined ? undefined : formatIsoDate(at.date),
      revealedIn: interaction.revealedIn,
      confidence: interaction.confidence,
      importance: interaction.importance,
      emotionalImpact: interaction.emotionalImpact,
      tags: joinList(interaction.tags ?? []),
      origin: interaction.origin,
      // Last, so that a new field moves no column.
      ...(plainFieldsOf(interaction, undefined) as Facts),
      // An empty cell is no secret, so a secret that nobody knows is "[]".
      knownTo: knowers && (joinList(knowers) || '[]'),
      offPage: evidence.offPage,
    };
  });
  return csv(rows, ['source', 'target']);
}

export function nodesCsv(view: StoryView): string {
  const rows = view.subjects().map((subject) => ({ id: subject.key, ...nodeFacts(view, subject) }));
  return csv(rows, ['id', 'label']);
}

export function edgesCsv(view: StoryView): string {
  const rows = view.edgesAmong(view.subjects()).map((edge) => ({
    source: edge.source.key,
    target: edge.target.key,
    type: 'Directed',
    ...edgeFacts(edge),
  }));
  return csv(rows, ['source', 'target']);
}
