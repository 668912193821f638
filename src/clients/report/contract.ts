export interface ReportRequest {
  readonly story: string;
  /** Default: the story's present. */
  readonly asOf?: { readonly chapter: number } | { readonly date: string };
  readonly format: 'html' | 'markdown';
  /** Whether chapters' pages hold their full text. */
  readonly text: boolean;
}

/** Resolves to the operation's data. */
export type SendQuery = (query: string, variables?: object) => Promise<unknown>;

/** Resolves to each page by its path, the one to open first. */
export type BuildReport = (send: SendQuery, request: ReportRequest) => Promise<Map<string, string>>;
