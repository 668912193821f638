import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Context } from '../api/context.js';
import { schema } from '../api/schema.js';
import { documentStore } from './document-store.js';
import type { Gate } from './gate.js';
import { socketHandler } from './socket-handler.js';

/** Counts and logs each operation. Its text and variables are the user's, and stay out of the log. */
function observer({ metrics, service }: Gate): ApolloServerPlugin<Context> {
  return {
    requestDidStart() {
      const start = performance.now();
      return Promise.resolve({
        willSendResponse({ operation, operationName: name, contextValue, response: { body } }) {
          const milliseconds = performance.now() - start;
          const type = operation?.operation ?? 'invalid';
          const result = body.kind === 'single' ? body.singleResult : {};
          // Once the budget is spent, every list that is left fails in the same words.
          if (contextValue.budget.isSpent) result.errors = result.errors?.slice(0, 1);
          const errors = result.errors?.map(({ extensions }) => extensions?.code);
          metrics.operations.observe({ type }, milliseconds / 1_000);
          service.log.debug?.(
            { type, name, caller: contextValue.grant.name, milliseconds, errors },
            'Answered an operation',
          );
          return Promise.resolve();
        },
      });
    },
  };
}

export async function addGraphqlRoute(
  app: FastifyInstance,
  gate: Gate,
  keepAliveMs?: number,
): Promise<void> {
  const apollo = new ApolloServer<Context>({
    schema,
    documentStore: documentStore(),
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError: gate.tell,
    plugins: [
      // These three would each talk to Apollo's own hosts.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginCacheControlDisabled(),
      observer(gate),
    ],
  });
  await apollo.start();
  app.addHook('onClose', () => apollo.stop());

  const grantOf = ({ headers }: FastifyRequest) => gate.keys.grantOf(headers.authorization);
  const handler = fastifyApolloHandler(apollo, {
    context: (request) => Promise.resolve(gate.contextOf(grantOf(request))),
  });
  const route = {
    url: '/graphql',
    // Before the body is read. A socket shows its key in its first message.
    async onRequest(request: FastifyRequest) {
      if (!request.ws) await gate.limiter.countRequest(request.ip, grantOf(request));
    },
    preHandler({ body, query }: FastifyRequest) {
      gate.limiter.checkShape(((body ?? query) as { query?: unknown }).query);
      return Promise.resolve();
    },
    handler,
  };
  app.route({ ...route, method: 'POST', bodyLimit: gate.limiter.limits.bodyBytes });
  app.route({ ...route, method: 'GET', wsHandler: socketHandler(gate, keepAliveMs) });
}
