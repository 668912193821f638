import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance } from 'fastify';
import type { GraphQLError } from 'graphql';
import { makeHandler } from 'graphql-ws/use/@fastify/websocket';
import type { Context } from '../api/context.js';
import { formatError } from '../api/format-error.js';
import { schema } from '../api/schema.js';
import type { Service } from '../service/service.js';
import { IDE_PATH } from './ide-routes.js';

export interface GraphqlOptions {
  readonly service: Service;
  /** A socket that does not answer a ping within this is dropped, as one that has stopped reading cannot. */
  readonly keepAliveMs?: number;
}

/** Each message is sent before the next is made, so nothing piles up for a slow subscriber. */
function socketHandler({ service, keepAliveMs }: GraphqlOptions) {
  const format = (errors: readonly GraphQLError[]) =>
    errors.map((error) => formatError(error.toJSON(), error, service.log));
  return makeHandler(
    {
      schema,
      context: { service },
      onError: (_context, _id, _payload, errors) => format(errors),
      onNext: (_context, _id, _payload, _args, result) =>
        result.errors && { ...result, errors: format(result.errors) },
    },
    keepAliveMs,
  );
}

export async function graphqlRoute(app: FastifyInstance, options: GraphqlOptions): Promise<void> {
  const { service } = options;
  const apollo = new ApolloServer<Context>({
    schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError: (formatted, error) => formatError(formatted, error, service.log),
    plugins: [
      // These three would each talk to Apollo's own hosts.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginCacheControlDisabled(),
    ],
  });
  await apollo.start();
  app.addHook('onClose', () => apollo.stop());
  const handler = fastifyApolloHandler(apollo, { context: () => Promise.resolve({ service }) });
  app.post('/graphql', handler);
  app.route({
    url: '/graphql',
    method: 'GET',
    preHandler: async ({ headers }, reply) => {
      if (!headers.upgrade && headers.accept?.startsWith('text/html'))
        await reply.redirect(IDE_PATH);
    },
    handler,
    wsHandler: socketHandler(options),
  });
}
