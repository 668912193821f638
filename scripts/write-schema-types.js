// Writes the types by which gql.tada checks the operations in src/clients/web against the schema.
import { readFileSync, writeFileSync } from 'node:fs';
import { isCurrent } from './bundles.js';

const TYPES = 'src/clients/web/schema-types.d.ts';

if (!isCurrent(TYPES, ['schema.graphql'])) {
  const { buildSchema, introspectionFromSchema } = await import('graphql');
  const { minifyIntrospection, outputIntrospectionFile } = await import('gql.tada/internal');
  const schema = introspectionFromSchema(buildSchema(readFileSync('schema.graphql', 'utf8')));
  const options = { fileType: '.d.ts', shouldPreprocess: true };
  writeFileSync(TYPES, outputIntrospectionFile(minifyIntrospection(schema), options));
}
