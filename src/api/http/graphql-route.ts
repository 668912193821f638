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
import { documentStore } from './document-store.js';
import type { Gate } from './gate.js';
import { socketHandler } from './socket-handler.js';

function observer(gate: Gate): ApolloServerPlugin<Context> {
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
          if (errors || type !== OperationTypeNode.QUERY) contextValue.footprint.markFleeting();
          gate.note(contextValue, start, { type, name, errors });
          return Promise.resolve();
        },
      });
    },
  };
}

function httpHandler(apollo: ApolloServer<Context>, gate: Gate): RouteHandlerMethod {
  const answers = new AnswerCache();
  const contexts = new WeakMap<FastifyRequest, Context>();
  const execute = fastifyApolloHandler(apollo, {
    context: (request) => Promise.resolve(contexts.get(request)!),
  });
  return async function (request, reply) {
    const start = performance.now();
    const context = gate.contextOf(gate.keys.grantOf(request.headers.authorization));
    const key = keyOf(request, context.grant);
    const kept = key && (await answers.find(key, context));
    if (kept) {
      gate.metrics.repeats.inc();
      gate.note(context, start, { type: 'query', isRepeat: true });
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

  const route = {
    url: '/graphql',
    // Before the body is read. A socket shows its key in its first message.
    async onRequest(request: FastifyRequest) {
      if (!request.ws)
        await gate.limiter.countRequest(
          request.ip,
          gate.keys.grantOf(request.headers.authorization),
        );
    },
    preHandler({ body, query }: FastifyRequest) {
      gate.limiter.checkShape(((body ?? query) as { query?: unknown }).query);
      return Promise.resolve();
    },
    handler: httpHandler(apollo, gate),
  };
  app.route({
    ...route,
    method: 'POST',
    bodyLimit: gate.limiter.limits.bodyBytes,
    preParsing({ headers }, _, body) {
      const grant = gate.keys.grantOf(headers.authorization);
      return Promise.resolve(
        gate.limiter.limitBody(body, Number(headers['content-length']), grant),
      );
    },
  });
  app.route({ ...route, method: 'GET', wsHandler: socketHandler(gate, keepAliveMs) });
}
