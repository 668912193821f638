// A spreadsheet runs a cell that starts with one of these signs, and shows it as text after an
// apostrophe. A cell that already has apostrophes there gets one more, so that it comes back whole.
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

export function defused(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

export function restored(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
