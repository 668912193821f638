/** How to word a request, so that one server takes it. Hosts differ, and tell us only by refusing. */
export interface Dialect {
  /** Ollama reads only `max_tokens`, and OpenAI's reasoning models refuse it. */
  readonly limitField: 'max_tokens' | 'max_completion_tokens';
  readonly highestLimit: number;
  readonly setsTemperature: boolean;
  readonly setsEffort: boolean;
  readonly asksForUsage: boolean;
  readonly format: 'json_schema' | 'json_object' | 'text';
}

/** Under this, a limit is not what a server objects to. */
const LOWEST_LIMIT = 4_096;

export function firstDialect(isOpenAi: boolean): Dialect {
  return {
    limitField: isOpenAi ? 'max_completion_tokens' : 'max_tokens',
    highestLimit: Infinity,
    setsTemperature: !isOpenAi,
    setsEffort: true,
    asksForUsage: true,
    format: 'json_schema',
  };
}

/** The dialect to try after a request with that limit was refused. Undefined if none is left. */
export function simplerDialect(
  dialect: Dialect,
  limit: number,
  refusal: string,
): Dialect | undefined {
  const { limitField, setsTemperature, setsEffort, asksForUsage, format } = dialect;
  const formats: [RegExp, boolean, Partial<Dialect>] = [
    /schema|response_format|json/i,
    format !== 'text',
    { format: format === 'json_schema' ? 'json_object' : 'text' },
  ];
  // What a refusal that names no field may be about, likeliest first.
  const optional: (typeof formats)[] = [
    [/reasoning|effort|think/i, setsEffort, { setsEffort: false }],
    formats,
    [/temperature/, setsTemperature, { setsTemperature: false }],
    [/stream_options/, asksForUsage, { asksForUsage: false }],
  ];
  const named: (typeof formats)[] = [
    [/max_completion_tokens/, limitField === 'max_tokens', { limitField: 'max_completion_tokens' }],
    [
      /max_?\w*tokens/i,
      limit > LOWEST_LIMIT,
      { highestLimit: 2 ** Math.ceil(Math.log2(limit) - 1) },
    ],
    ...optional.toReversed(),
  ];
  const [, , change] =
    named.find(([words, applies]) => applies && words.test(refusal)) ??
    optional.find(([, applies]) => applies) ??
    [];
  return change && { ...dialect, ...change };
}
