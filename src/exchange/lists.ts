/** Several texts in one cell: "a; b", or JSON where a text holds a separator itself. */
export function joinList(items: readonly string[]): string {
  return items.some((item) => /[;|,]|^\[/.test(item)) ? JSON.stringify(items) : items.join('; ');
}

function jsonList(cell: string): string[] | undefined {
  try {
    const items = JSON.parse(cell) as unknown[];
    return items.every((item) => typeof item === 'string') ? items : undefined;
  } catch {
    return undefined;
  }
}

export function splitList(cell: string): string[] {
  const items = cell.startsWith('[') ? jsonList(cell) : undefined;
  return items ?? cell.split(/[;|]/.test(cell) ? /[;|]/ : ',');
}
