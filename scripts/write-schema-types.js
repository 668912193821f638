// Writes the types by which gql.tada checks the clients' operations against the schema.
import { readFileSync, writeFileSync } from 'node:fs';
import { isCurrent } from './bundles.js';

// Not a .d.ts, which tsc would leave out of dist, where other declarations import it.
const TYPES = 'src/clients/operations/schema-types.ts';

if (!isCurrent(TYPES, ['schema.graphql'])) {
  const { buildSchema, introspectionFromSchema } = await import('graphql');
  const { minifyIntrospection, outputIntrospectionFile } = await import('gql.tada/internal');
  const schema = introspectionFromSchema(buildSchema(readFileSync('schema.graphql', 'utf8')));
  const options = { fileType: '.d.ts', shouldPreprocess: true };
  writeFileSync(TYPES, outputIntrospectionFile(minifyIntrospection(schema), options));
}
