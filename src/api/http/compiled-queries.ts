import { type ApolloServerPlugin, type GraphQLRequestListener, HeaderMap } from '@apollo/server';
import { type DocumentNode, getVariableValues, OperationTypeNode } from 'graphql';
import { type CompiledQuery, compileQuery } from 'graphql-jit';
import { getOrCreate } from '../../platform/collections.js';
import { type MemoryBudget } from '../../platform/memory-budget.js';
import { type Context } from '../context.js';
import { schema } from '../schema.js';
import { shapeOfDocument } from '../shape.js';
import { QUERIES_SHARE } from './document-store.js';

/** Compiling costs as much as some tens of answers, so it is kept for texts that a program repeats. */
export const USES_BEFORE_COMPILING = 20;
/** The code grows with each field and each type that a field may have, and compiling it holds everyone up. */
const LARGEST = { depth: 12, fields: 200 };
const BYTES_PER_FIELD = 20_000;

interface Compiled {
  /** Undefined for one that is left to graphql-js. */
  readonly run: CompiledQuery['query'] | undefined;
  readonly fields: number;
}

function compile(document: DocumentNode, operationName: string | null | undefined): Compiled {
  const { depth, fields } = shapeOfDocument(document, LARGEST);
  if (depth > LARGEST.depth || fields > LARGEST.fields) return { run: undefined, fields: 1 };
  const compiled = compileQuery(schema, document, operationName ?? undefined);
  return { run: 'query' in compiled ? (compiled as CompiledQuery).query : undefined, fields };
}

/** Runs queries that come often as compiled code. Whatever fails is run again by graphql-js, so that errors are told one way. */
export function compiledQueries(memory: MemoryBudget): ApolloServerPlugin<Context> {
  const uses = new WeakMap<DocumentNode, number>();
  const cache = memory.cache<Compiled>(({ fields }) => fields * BYTES_PER_FIELD, {
    share: QUERIES_SHARE,
  });
  const listener: GraphQLRequestListener<Context> = {
    async responseForOperation({
      document,
      queryHash,
      operation,
      operationName,
      request,
      contextValue,
    }) {
      const count = (uses.get(document) ?? 0) + 1;
      uses.set(document, count);
      if (operation?.operation !== OperationTypeNode.QUERY || count <= USES_BEFORE_COMPILING)
        return null;
      const { run } = getOrCreate(cache, `${queryHash} ${operationName}`, () =>
        compile(document, operationName),
      );
      const { variables = {} } = request;
      if (!run || getVariableValues(schema, operation.variableDefinitions ?? [], variables).errors)
        return null;
      const { data, errors } = await run(undefined, contextValue, variables);
      if (!errors)
        return {
          http: { headers: new HeaderMap() },
          body: { kind: 'single', singleResult: { data } },
        };
      contextValue.budget.renew();
      return null;
    },
  };
  return { requestDidStart: () => Promise.resolve(listener) };
}
