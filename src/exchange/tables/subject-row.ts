import { StoryGraphError } from '../../domain/errors.js';
import type { Attribute } from '../../domain/ledger/entries.js';
import { SUBJECT_KINDS, type SubjectKind } from '../../domain/vocabulary.js';
import type { Cells } from './cells.js';
import type { SubjectColumn } from './columns.js';

export interface SubjectRow {
  /** What the edges call it. */
  readonly id?: string;
  readonly name: string;
  readonly kind?: SubjectKind;
  readonly aliases: readonly string[];
  readonly attributes: readonly Attribute[];
}

export function subjectRow(cells: Cells<SubjectColumn>, listedAs?: SubjectKind): SubjectRow {
  const id = cells.text('id');
  const name = cells.text('name') ?? id;
  if (name === undefined) throw new StoryGraphError('REQUIRED', 'The row has no id and no name.');
  return {
    id,
    name,
    kind: cells.choice('kind', SUBJECT_KINDS) ?? listedAs,
    aliases: cells.list('aliases'),
    attributes: cells.others.map(([heading, value]) => ({ name: heading, value })),
  };
}
