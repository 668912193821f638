import { isAlias, isMap, isScalar, isSeq, LineCounter, type Node, parseDocument } from 'yaml';
import { StoryGraphError } from '../../../domain/errors.js';
import { nearestName } from '../../../domain/names.js';
import { spelling } from '../../../domain/roles.js';

interface Origin {
  readonly filename: string;
  readonly lineOf: (node: Node) => number;
  readonly resolve: (node: Node) => Node | undefined;
}

/** YAML forbids what editors and chats put in: tabs, no-break spaces and code fences. Lines keep their numbers. */
function parseLoosely(text: string, tabWidth: number) {
  const plain = text
    .replace(/^```\w*$/gm, '')
    .replaceAll('\u00a0', ' ')
    .replace(/^[ \t]+/gm, (indent) => indent.replaceAll('\t', ' '.repeat(tabWidth)));
  const lineCounter = new LineCounter();
  return {
    lineCounter,
    document: parseDocument(plain, { lineCounter, schema: 'failsafe', prettyErrors: false }),
  };
}

/** A part of a YAML or JSON file that knows its line. Every scalar is text, so "21:30" and "No" stay so. */
export class Source {
  readonly line: number;
  private readonly node: Node | undefined;

  private constructor(
    node: unknown,
    private readonly origin: Origin,
    line: number,
  ) {
    this.node = node ? origin.resolve(node as Node) : undefined;
    this.line = line;
  }

  static parse(filename: string, text: string): Source {
    // A tab may stand for either usual indent, and only one of them lines up.
    const attempts = [2, 4].map((tabWidth) => parseLoosely(text, tabWidth));
    const { document, lineCounter } =
      attempts.find((attempt) => attempt.document.errors.length === 0) ?? attempts[0]!;
    const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
    const origin: Origin = {
      filename,
      lineOf: (node) => lineAt(node.range?.[0]),
      resolve: (node) => (isAlias(node) ? node.resolve(document) : node),
    };
    const [error] = document.errors;
    if (error) new Source(undefined, origin, lineAt(error.pos[0])).fail(`${error.message}.`);
    return new Source(document.contents, origin, 1);
  }

  get isMapping(): boolean {
    return isMap(this.node);
  }

  get isEmpty(): boolean {
    const { node } = this;
    return (
      !node ||
      (isScalar(node) &&
        (String(node.value).trim() === '' ||
          (node.type === 'PLAIN' && /^(null|~)$/i.test(String(node.value)))))
    );
  }

  fail(reason: string): never {
    throw new StoryGraphError('INVALID_INPUT', `${this.origin.filename}:${this.line}: ${reason}`);
  }

  text(): string {
    return isScalar(this.node)
      ? String(this.node.value).trim()
      : this.fail('Expected a word or a sentence here.');
  }

  /** One value counts as a list of one. */
  items(): Source[] {
    if (!isSeq(this.node)) return this.isEmpty ? [] : [this];
    return this.node.items
      .map((item) => new Source(item, this.origin, this.origin.lineOf(item as Node)))
      .filter(({ isEmpty }) => !isEmpty);
  }

  /** A list, or one text with commas. */
  words(): string[] {
    return isSeq(this.node)
      ? this.items().map((item) => item.text())
      : this.text()
          .split(/\s*[,;]\s*/)
          .filter(Boolean);
  }

  entries(): [string, Source][] {
    if (!isMap(this.node)) return this.fail('Expected fields here, each as "name: value".');
    return this.node.items.map(({ key, value }) => [
      String(key),
      new Source(value, this.origin, this.origin.lineOf(key as Node)),
    ]);
  }

  /** `known` gives each field's other names. Case, spaces and underscores are forgiven, and a typo is named. */
  fields<Field extends string>(
    known: Readonly<Record<Field, readonly string[]>>,
  ): Partial<Record<Field, Source>> {
    const names = Object.keys(known) as Field[];
    const found: Partial<Record<Field, Source>> = {};
    for (const [key, value] of this.entries()) {
      const field = names.find((name) =>
        [name, ...known[name]].map(spelling).includes(spelling(key)),
      );
      const nearest = nearestName(key, names);
      if (!field)
        return value.fail(
          `Unknown field "${key}". ${nearest ? `Did you mean "${nearest}"?` : `Use: ${names.join(', ')}.`}`,
        );
      if (found[field]) value.fail(`"${field}" is given twice.`);
      if (!value.isEmpty) found[field] = value;
    }
    return found;
  }
}
