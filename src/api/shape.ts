import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  Kind,
  type SelectionSetNode,
} from 'graphql';
import { getOrCreate } from '../platform/collections.js';

export interface Shape {
  readonly depth: number;
  /** With fragments spread. A field asked for n times in one place counts n², as validating it does. */
  readonly fields: number;
}

type Fragments = Readonly<Record<string, FragmentDefinitionNode | undefined>>;

export function fieldsByName(
  sets: readonly SelectionSetNode[],
  fragments: Fragments,
): Map<string, FieldNode[]> {
  const fields = new Map<string, FieldNode[]>();
  const waiting = new Set(sets);
  for (const { selections } of waiting) {
    for (const selection of selections) {
      if (selection.kind === Kind.FIELD) {
        getOrCreate(fields, (selection.alias ?? selection.name).value, () => []).push(selection);
        continue;
      }
      const fragment =
        selection.kind === Kind.INLINE_FRAGMENT ? selection : fragments[selection.name.value];
      if (fragment) waiting.add(fragment.selectionSet);
    }
  }
  return fields;
}

/** Stops once past `most`, so that a cycle of fragments, or a doubling chain of them, ends too. */
export function shapeOf(
  roots: readonly SelectionSetNode[],
  fragments: Fragments,
  most: Shape = { depth: Infinity, fields: Infinity },
): Shape {
  let [depth, fields] = [0, 0];
  const visit = (sets: readonly SelectionSetNode[], level: number) => {
    if (sets.length === 0) return;
    depth = Math.max(depth, level);
    for (const same of fieldsByName(sets, fragments).values()) {
      if (depth > most.depth || fields > most.fields) return;
      fields += same.length ** 2;
      visit(
        same.flatMap(({ selectionSet }) => selectionSet ?? []),
        level + 1,
      );
    }
  };
  for (const root of roots) visit([root], 1);
  return { depth, fields };
}

/** Of all its definitions, since a fragment is validated whether or not it is used. */
export function shapeOfDocument({ definitions }: DocumentNode, most: Shape): Shape {
  const fragments = Object.create(null) as Record<string, FragmentDefinitionNode>;
  const roots: SelectionSetNode[] = [];
  for (const definition of definitions) {
    if (definition.kind === Kind.FRAGMENT_DEFINITION) fragments[definition.name.value] = definition;
    if ('selectionSet' in definition) roots.push(definition.selectionSet);
  }
  return shapeOf(roots, fragments, most);
}
