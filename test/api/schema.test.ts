import { readFileSync } from 'node:fs';
import { validateSchema } from 'graphql';
import { printedSchema, schema } from '../../src/api/schema.js';

it('is valid', () => {
  expect(validateSchema(schema)).toEqual([]);
});

it('equals schema.graphql, which `npm run schema` writes', () => {
  expect(readFileSync('schema.graphql', 'utf8')).toBe(printedSchema());
});

it('describes every type, field, argument and value', () => {
  const partsOf = (element) => [
    ...Object.values(element.getFields?.() ?? {}),
    ...(element.getValues?.() ?? []),
    ...(element.args ?? []),
  ];
  const undescribed = (element, path) => [
    ...(element.description || ['Query', 'Mutation', 'Subscription'].includes(path) ? [] : [path]),
    ...partsOf(element).flatMap((part) => undescribed(part, `${path}.${part.name}`)),
  ];
  const ours = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
  expect(ours.flatMap((type) => undescribed(type, type.name))).toEqual([]);
});
