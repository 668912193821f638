import { readdirSync } from 'node:fs';
import { parse, print, validate } from 'graphql';
import { schema } from '../../../src/api/schema.js';

const files = readdirSync('src/clients/web', { recursive: true, encoding: 'utf8' }).filter((path) =>
  /(queries|mutations)\.ts$/.test(path),
);
const modules = [];
for (const path of files) modules.push(await import(`../../../src/clients/web/${path}`));

// The compiler checks the fields that are used, but not arguments or fields that are only asked for.
it.each(
  modules
    .flatMap(Object.entries)
    .filter(([, { definitions }]) => definitions[0].kind === 'OperationDefinition'),
)('holds %s to the schema', (_, operation) => {
  expect(validate(schema, parse(print(operation)))).toEqual([]);
});
