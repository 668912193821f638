import { parse, print, validate } from 'graphql';
import { schema } from '../../src/api/schema.js';
import * as mutations from '../../src/web/explorer/mutations.js';
import * as explorer from '../../src/web/explorer/queries.js';
import * as report from '../../src/web/report/queries.js';
import * as shared from '../../src/web/shared/queries.js';

// The compiler checks the fields that are used, but not arguments or fields that are only asked for.
it.each(
  [mutations, explorer, report, shared]
    .flatMap(Object.entries)
    .filter(([, { definitions }]) => definitions[0].kind === 'OperationDefinition'),
)('holds %s to the schema', (_, operation) => {
  expect(validate(schema, parse(print(operation)))).toEqual([]);
});
