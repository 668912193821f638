import type { Sentence, Token } from '../doc/text.js';

type TokenTest = (token: Token) => boolean;

export interface Match {
  readonly first: Token;
  readonly last: Token;
  readonly captured: Readonly<Record<string, Token | undefined>>;
}

interface Step {
  readonly capture: string | undefined;
  readonly test: TokenTest;
  readonly literals: readonly string[] | undefined;
  readonly repeat: string;
}

const MAX_REPEATS = 5;

/**
 * A row of steps parted by spaces, such as `owner:WHO 's ADJ* friend|ally ,? !of`.
 * A lower-case choice matches a word or its lemma, and an upper-case one a class or part of speech.
 * `name:` captures, `?` and `*` repeat, and `!` looks ahead for what must not come next.
 */
class Pattern {
  private readonly steps: readonly Step[];
  /** Words of which a matching sentence must have one. */
  readonly anchors: readonly string[] | undefined;

  constructor(source: string, classes: Readonly<Record<string, TokenTest>>) {
    this.steps = source
      .trim()
      .split(/\s+/)
      .map((step) => compile(step, classes));
    const required = this.steps.filter(({ literals, repeat }) => literals && !repeat);
    const shortest = ({ literals = [] }: Step) => Math.min(...literals.map(({ length }) => length));
    this.anchors = required.sort((a, b) => shortest(b) - shortest(a))[0]?.literals;
  }

  private matchAt(first: Token): Match | undefined {
    const { tokens } = first.sentence;
    const captured: Record<string, Token> = {};
    const end = this.advance(tokens, first.index, 0, 0, captured);
    return end > first.index ? { first, last: tokens[end - 1] as Token, captured } : undefined;
  }

  matchAll({ tokens }: Sentence): Match[] {
    const [opening] = this.steps;
    const matches: Match[] = [];
    for (const token of tokens) {
      const match =
        opening && !opening.repeat && !opening.test(token) ? undefined : this.matchAt(token);
      if (match) matches.push(match);
    }
    return matches;
  }

  /** Where the match ends, or -1. */
  private advance(
    tokens: readonly Token[],
    at: number,
    stepIndex: number,
    repeats: number,
    captured: Record<string, Token>,
  ): number {
    const step = this.steps[stepIndex];
    if (!step) return at;
    const token = tokens[at];
    const fits = token !== undefined && step.test(token);
    if (step.repeat === '!') {
      return fits ? -1 : this.advance(tokens, at, stepIndex + 1, 0, captured);
    }
    if (fits && repeats < MAX_REPEATS) {
      const end =
        step.repeat === '*'
          ? this.advance(tokens, at + 1, stepIndex, repeats + 1, captured)
          : this.advance(tokens, at + 1, stepIndex + 1, 0, captured);
      if (end >= 0 && step.capture) captured[step.capture] = token;
      if (end >= 0) return end;
    }
    return step.repeat ? this.advance(tokens, at, stepIndex + 1, 0, captured) : -1;
  }
}

function compile(source: string, classes: Readonly<Record<string, TokenTest>>): Step {
  const [, not, capture, body = '', repeat = ''] =
    /^(!(?=[^|]))?(?:(\w+):)?(.+?)([?*])?$/.exec(source) ?? [];
  const choices = body.split('|');
  const isClass = (choice: string) => /^[A-Z_]+$/.test(choice);
  const literals = new Set(choices.filter((choice) => !isClass(choice)));
  const tests = choices
    .filter(isClass)
    .map((name): TokenTest => classes[name] ?? (({ pos }) => pos === name));
  const isLiteral = ({ word, lemma }: Token) =>
    literals.has(word) || (lemma !== word && literals.has(lemma));
  return {
    capture,
    repeat: not ?? repeat,
    literals: tests.length === 0 ? [...literals] : undefined,
    test:
      tests.length === 0
        ? isLiteral
        : (token) => isLiteral(token) || tests.some((test) => test(token)),
  };
}

/** Many patterns, each tried only on the sentences that have one of its anchor words. */
export class PatternSet<T> {
  private readonly anchored = new Map<string, [Pattern, T][]>();
  private readonly unanchored: [Pattern, T][] = [];

  constructor(rules: Iterable<readonly [string, T]>, classes: Readonly<Record<string, TokenTest>>) {
    for (const [source, value] of rules) {
      const rule: [Pattern, T] = [new Pattern(source, classes), value];
      if (!rule[0].anchors) this.unanchored.push(rule);
      for (const word of rule[0].anchors ?? []) {
        this.anchored.set(word, [...(this.anchored.get(word) ?? []), rule]);
      }
    }
  }

  *matchAll(sentence: Sentence): Generator<[Match, T]> {
    const rules = new Set(this.unanchored);
    for (const { word, lemma } of sentence.tokens) {
      this.anchored.get(word)?.forEach((rule) => rules.add(rule));
      if (lemma !== word) this.anchored.get(lemma)?.forEach((rule) => rules.add(rule));
    }
    for (const [pattern, value] of rules) {
      for (const match of pattern.matchAll(sentence)) yield [match, value];
    }
  }
}
