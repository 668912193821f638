import { StoryGraphError } from '../../domain/errors.js';
import { nearestName } from '../../domain/names.js';
import { spelt } from '../../domain/wording.js';
import { parseWrittenDate } from '../../domain/written-date.js';
import { splitList } from '../lists.js';
import { type ColumnFinder, formOf } from './columns.js';
import { isAmbiguous, parseNumber, type Spelling } from './spelling.js';
import type { Cell, Row } from './table.js';

/** What programs write where a value is missing. It is a name like any other in a column of text. */
const MISSING = /^(?:n\/?a|#n\/a|nan|null|none|nil|[-–—]+)$/i;
const MAX_VALUE_LENGTH = 200;
const YES = /^(?:true|yes|y|t|1|x|✓|wahr|vrai|verdadero)$/i;
const NO = /^(?:false|no|n|f|0|falsch|faux|falso)$/i;

const flatten = (cell: Cell) => (typeof cell === 'string' ? cell : cell.join('; '));

/** A row's cells by column. A reader throws for a cell that is not of its kind. */
export class Cells<Column extends string> {
  /** Those of no known column. */
  readonly others: (readonly [heading: string, text: string])[] = [];
  private readonly known = new Map<Column, { heading: string; cell: Cell; rank: number }>();

  constructor(
    { cells }: Row,
    columnOf: ColumnFinder<Column>,
    private readonly spelling: Spelling,
  ) {
    for (const [heading, cell] of cells) {
      const found = columnOf(heading);
      const rival = found && this.known.get(found.column);
      const counts = found && (!rival || found.rank < rival.rank);
      if (counts) this.known.set(found.column, { heading, cell, rank: found.rank });
      const loser = counts ? rival : { heading, cell };
      if (loser && found?.column !== 'derived')
        this.others.push([loser.heading, flatten(loser.cell)]);
    }
  }

  text(column: Column): string | undefined {
    const cell = this.known.get(column)?.cell;
    return cell === undefined ? undefined : flatten(cell);
  }

  value(column: Column): string | undefined {
    const text = this.text(column);
    if (text === undefined || MISSING.test(text)) return undefined;
    return text.length > MAX_VALUE_LENGTH ? this.fail(column, 'is too long') : text;
  }

  list(column: Column): string[] {
    const cell = MISSING.test(this.text(column) ?? '-') ? [] : this.known.get(column)!.cell;
    const items = typeof cell === 'string' ? splitList(cell) : cell;
    return items.map((item) => item.trim()).filter(Boolean);
  }

  number(column: Column): number | undefined {
    const text = this.value(column);
    if (text === undefined) return undefined;
    if (isAmbiguous(text, this.spelling))
      this.fail(
        column,
        `could mean ${text.replace(/[.,]/, '')} or a fraction. Write that, or ${text}0`,
      );
    const number = parseNumber(text, this.spelling);
    return Number.isFinite(number) ? number : this.fail(column, 'is not a number');
  }

  chapter(column: Column): number | undefined {
    const named = /^ch(?:apter|\.)? ?(\d+)$/i.exec(this.value(column) ?? '');
    const number = named ? Number(named[1]) : this.number(column);
    return Number.isInteger(number ?? 0) ? number : this.fail(column, 'is not a whole number');
  }

  date(column: Column): number | undefined {
    const text = this.value(column);
    if (text === undefined) return undefined;
    return (
      parseWrittenDate(text, this.spelling.isDayFirst) ??
      this.fail(column, 'is not a date that can be read only one way. Write it as 1813-01-28')
    );
  }

  flag(column: Column): boolean | undefined {
    const text = this.value(column);
    if (text === undefined) return undefined;
    return YES.test(text) || (!NO.test(text) && this.fail(column, 'is neither yes nor no'));
  }

  choice<Choice extends string>(column: Column, choices: readonly Choice[]): Choice | undefined {
    const text = this.value(column);
    if (text === undefined) return undefined;
    const form = formOf(text);
    const chosen =
      choices.find((choice) => choice === text) ??
      choices.find((choice) => formOf(choice) === form);
    if (chosen) return chosen;
    const words = choices.map(spelt);
    const nearest = nearestName(text, words);
    return this.fail(
      column,
      nearest ? `is unknown. The nearest is "${nearest}"` : `is not one of: ${words.join(', ')}`,
    );
  }

  private fail(column: Column, reason: string): never {
    const shown = `The ${this.known.get(column)!.heading} "${this.text(column)!.slice(0, 100)}"`;
    throw new StoryGraphError('INVALID_INPUT', `${shown} ${reason}.`);
  }
}
