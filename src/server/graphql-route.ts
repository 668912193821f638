import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance } from 'fastify';
import type { Context } from '../api/context.js';
import { formatError } from '../api/format-error.js';
import { schema } from '../api/schema.js';
import type { Service } from '../service/service.js';
import { IDE_PATH } from './ide-routes.js';

export async function graphqlRoute(
  app: FastifyInstance,
  { service }: { service: Service },
): Promise<void> {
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
  app.route({
    url: '/graphql',
    method: ['GET', 'POST'],
    preHandler: async ({ method, headers }, reply) => {
      if (method === 'GET' && headers.accept?.startsWith('text/html'))
        await reply.redirect(IDE_PATH);
    },
    handler: fastifyApolloHandler(apollo, { context: () => Promise.resolve({ service }) }),
  });
}
