import { isDeepStrictEqual } from 'node:util';
import { ApolloServerErrorCode } from '@apollo/server/errors';
import type { WebsocketHandler } from '@fastify/websocket';
import { GraphQLError, locatedError, parse } from 'graphql';
import { CloseCode } from 'graphql-ws';
import { type Extra, makeHandler } from 'graphql-ws/use/@fastify/websocket';
import { StoryGraphError } from '../../domain/errors.js';
import type { Context } from '../context.js';
import { schema } from '../schema.js';
import type { Guards } from './guards.js';

interface Connection {
  readonly connectionParams?: Readonly<Record<string, unknown>>;
  readonly extra: Extra;
}

/** Left to graphql-ws, a syntax error would close the socket, with every subscription on it. */
function syntaxErrorsOf(query: string): GraphQLError[] | undefined {
  try {
    parse(query);
    return undefined;
  } catch (error) {
    const { message, source, positions } = error as GraphQLError;
    const extensions = { code: ApolloServerErrorCode.GRAPHQL_PARSE_FAILED };
    return [new GraphQLError(message, { source, positions, extensions })];
  }
}

/** What a subscription throws later on has no place in the query, but is told as a resolver's error is. */
function located(error: GraphQLError): GraphQLError {
  return error.originalError && !error.nodes
    ? locatedError(error.originalError, undefined, [])
    : error;
}

/** Each message is sent before the next is made, so nothing piles up for a slow subscriber. */
export function socketHandler(guards: Guards, keepAliveMs?: number): WebsocketHandler {
  const tell = (errors: readonly GraphQLError[]) =>
    errors.map(located).map((error) => guards.formatError(error.toJSON(), error));
  // A browser cannot give a socket headers.
  const grantOf = ({ connectionParams: params, extra }: Connection) =>
    guards.keys.grantOf(
      params?.authorization ?? params?.Authorization ?? extra.request.headers.authorization,
    );
  const grantIfAny = (connection: Connection) => {
    try {
      return grantOf(connection);
    } catch {
      return undefined;
    }
  };
  const handler = makeHandler(
    {
      schema,
      context: (connection) => guards.contextOf(grantOf(connection)),
      onConnect(connection) {
        const { socket } = connection.extra;
        const grant = grantIfAny(connection);
        const stopListening = guards.keys.onReplace(() => {
          if (!isDeepStrictEqual(grantIfAny(connection), grant))
            socket.close(CloseCode.Forbidden, 'Forbidden');
        });
        socket.once('close', stopListening);
        return grant !== undefined;
      },
      async onSubscribe(connection, _id, { query }) {
        const most = guards.limiter.limits.subscriptionsPerSocket;
        try {
          if (Object.keys(connection.subscriptions).length > most)
            throw new StoryGraphError('TOO_LARGE', `A socket may hold ${most} subscriptions.`);
          await guards.limiter.countRequest(connection.extra.request.ip, grantOf(connection));
          guards.limiter.checkShape(query);
          return syntaxErrorsOf(query);
        } catch (error) {
          return [locatedError(error, undefined, [])];
        }
      },
      onError: (_connection, _id, _payload, errors) => tell(errors),
      onNext(_connection, _id, _payload, { contextValue }, result) {
        (contextValue as Context).budget.renew();
        return result.errors && { ...result, errors: tell(result.errors) };
      },
    },
    keepAliveMs,
  );
  return function (socket, request) {
    guards.metrics.sockets.inc();
    socket.once('close', () => guards.metrics.sockets.dec());
    return handler.call(this, socket, request);
  };
}
