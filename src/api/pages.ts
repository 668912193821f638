import 'reflect-metadata';
import { Max, Min } from 'class-validator';
import { ArgsType, type ClassType, Field, Int, ObjectType } from 'type-graphql';
import { StoryGraphError } from '../domain/errors.js';

export const MAX_PAGE_SIZE = 500;

export interface PageRequest {
  readonly first: number;
  readonly after?: string | null;
}

export function pageArgs(defaultSize: number): ClassType<PageRequest> {
  @ArgsType()
  class Page {
    @Field(() => Int, {
      defaultValue: defaultSize,
      description: `How many to return, ${MAX_PAGE_SIZE} at most.`,
    })
    @Min(0)
    @Max(MAX_PAGE_SIZE)
    first!: number;

    @Field(() => String, { nullable: true, description: "The previous page's `endCursor`." })
    after?: string | null;
  }
  return Page;
}

@ArgsType()
export class PageArgs extends pageArgs(50) {}

@ObjectType({ description: 'Where a page ends.' })
export class PageInfo {
  @Field(() => Boolean, { description: 'Whether more follow.' })
  hasNextPage!: boolean;

  @Field(() => String, {
    nullable: true,
    description: 'Pass as `after` for the next page. Null for an empty one.',
  })
  endCursor?: string;
}

export interface Page<Node> {
  readonly nodes: Node[];
  readonly totalCount: number;
  readonly pageInfo: PageInfo;
}

class AnyConnection {}

export function isConnection(type: unknown): boolean {
  return typeof type === 'function' && type.prototype instanceof AnyConnection;
}

export function connectionOf<Node>(name: string, nodeType: () => object): ClassType<Page<Node>> {
  @ObjectType(`${name}Connection`, { description: 'One page of a list.', simpleResolvers: true })
  class Connection extends AnyConnection {
    @Field(() => [nodeType()], { description: "This page's items.", simple: false })
    nodes!: Node[];

    @Field(() => Int, { description: 'How many there are on all pages.' })
    totalCount!: number;

    @Field(() => PageInfo, { description: 'How to go on.' })
    pageInfo!: PageInfo;
  }
  return Connection;
}

export function cursorOf(position: number, key: string | number): string {
  return Buffer.from(`${position}:${key}`).toString('base64url');
}

export function parseCursor(cursor: string): { position: number; key: string | undefined } {
  const [, offset, key] =
    /^(\d{1,9}):(.*)$/s.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (offset !== undefined) return { position: Number(offset), key };
  throw new StoryGraphError(
    'INVALID_CURSOR',
    `"${cursor}" is not a cursor. Pass the endCursor of the previous page.`,
  );
}

/** How far into its list a page reaches. */
export function depthOf({ first, after }: PageRequest): number {
  return first + (after == null ? 0 : parseCursor(after).position + 1);
}

/** A cursor follows its item when others arrive before it, and keeps its place if the item goes. */
function offsetAfter<Item>(
  cursor: string,
  items: readonly Item[],
  keyOf: (item: Item) => string | number,
): number {
  const { position, key } = parseCursor(cursor);
  const isItem = (item: Item | undefined) => item !== undefined && String(keyOf(item)) === key;
  if (isItem(items[position])) return position + 1;
  return items.findIndex(isItem) + 1 || position;
}

export function paginate<Item, Node>(
  items: readonly Item[],
  { first, after }: PageRequest,
  keyOf: (item: Item) => string | number,
  nodeOf: (item: Item) => Node,
): Page<Node> {
  const start = after == null ? 0 : offsetAfter(after, items, keyOf);
  const page = items.slice(start, start + first);
  const last = page.at(-1);
  const endCursor = last === undefined ? undefined : cursorOf(start + page.length - 1, keyOf(last));
  return {
    nodes: page.map(nodeOf),
    totalCount: items.length,
    pageInfo: { hasNextPage: start + first < items.length, endCursor },
  };
}
