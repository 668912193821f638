import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import type { FastifyInstance, FastifyRequest, RouteHandlerMethod } from 'fastify';
import { OperationTypeNode } from 'graphql';
import type { Context } from '../context.js';
import { schema } from '../schema.js';
import { AnswerCache, keyOf } from './answer-cache.js';
import { compiledQueries } from './compiled-queries.js';
import { documentStore } from './document-store.js';
import type { Guards } from './guards.js';
import { socketHandler } from './socket-handler.js';

function observer(guards: Guards): ApolloServerPlugin<Context> {
  return {
    requestDidStart() {
      const start = performance.now();
      return Promise.resolve({
        willSendResponse({ operation, operationName: name, contextValue, response: { body } }) {
          const type = operation?.operation ?? 'invalid';
          const result = body.kind === 'single' ? body.singleResult : {};
          // Once the budget is spent, every list that is left fails in the same words.
          if (contextValue.budget.isSpent) result.errors = result.errors?.slice(0, 1);
          const errors = result.errors?.map(({ extensions }) => extensions?.code);
          if (errors || type !== OperationTypeNode.QUERY) contextValue.readSet.markUncacheable();
          guards.recordOperation(contextValue, start, { type, name, errors });
          return Promise.resolve();
        },
      });
    },
  };
}

function httpHandler(apollo: ApolloServer<Context>, guards: Guards): RouteHandlerMethod {
  const answers = new AnswerCache(guards.service.ledgers.memory);
  const contexts = new WeakMap<FastifyRequest, Context>();
  const execute = fastifyApolloHandler(apollo, {
    context: (request) => Promise.resolve(contexts.get(request)!),
  });
  return async function (request, reply) {
    const start = performance.now();
    const context = guards.contextOf(guards.keys.grantOf(request.headers.authorization));
    const key = keyOf(request, context.grant);
    const kept = key && (await answers.find(key, context));
    if (kept) {
      guards.metrics.repeats.inc();
      guards.recordOperation(context, start, { type: 'query', isRepeat: true });
      return reply.header('content-type', kept.contentType).send(kept.body);
    }
    contexts.set(request, context);
    const body = await execute.call(this, request, reply);
    if (key && reply.statusCode === 200 && typeof body === 'string')
      answers.keep(key, context, { body, contentType: String(reply.getHeader('content-type')) });
    return body;
  };
}

export async function addGraphqlRoute(
  app: FastifyInstance,
  guards: Guards,
  keepAliveMs?: number,
): Promise<void> {
  const { memory } = guards.service.ledgers;
  const apollo = new ApolloServer<Context>({
    schema,
    documentStore: documentStore(memory),
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError: guards.formatError,
    plugins: [
      // These three would each talk to Apollo's own hosts.
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginCacheControlDisabled(),
      observer(guards),
      compiledQueries(memory),
    ],
  });
  await apollo.start();
  app.addHook('onClose', () => apollo.stop());

  const route = {
    url: '/graphql',
    // Before the body is read. A socket shows its key in its first message.
    async onRequest(request: FastifyRequest) {
      if (!request.ws)
        await guards.limiter.countRequest(
          request.ip,
          guards.keys.grantOf(request.headers.authorization),
        );
    },
    preHandler({ body, query }: FastifyRequest) {
      guards.limiter.checkShape(((body ?? query) as { query?: unknown }).query);
      return Promise.resolve();
    },
    handler: httpHandler(apollo, guards),
  };
  app.route({
    ...route,
    method: 'POST',
    bodyLimit: guards.limiter.limits.bodyBytes,
    preParsing({ headers }, _, body) {
      const grant = guards.keys.grantOf(headers.authorization);
      return Promise.resolve(
        guards.limiter.limitBody(body, Number(headers['content-length']), grant),
      );
    },
  });
  app.route({ ...route, method: 'GET', wsHandler: socketHandler(guards, keepAliveMs) });
}
