/** The innermost cause's message: `fetch` itself only ever says "fetch failed". */
export function rootCauseOf(error: unknown): string {
  const { cause, code, message } = Object(error) as Partial<NodeJS.ErrnoException>;
  return cause ? rootCauseOf(cause) : message || code || String(error);
}
