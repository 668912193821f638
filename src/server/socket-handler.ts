import type { WebsocketHandler } from '@fastify/websocket';
import { type GraphQLError, locatedError } from 'graphql';
import { type Extra, makeHandler } from 'graphql-ws/use/@fastify/websocket';
import type { Context } from '../api/context.js';
import { schema } from '../api/schema.js';
import { StoryGraphError } from '../domain/errors.js';
import type { Gate } from './gate.js';

interface Connection {
  readonly connectionParams?: Readonly<Record<string, unknown>>;
  readonly extra: Extra;
}

/** Each message is sent before the next is made, so nothing piles up for a slow subscriber. */
export function socketHandler(gate: Gate, keepAliveMs?: number): WebsocketHandler {
  const tell = (errors: readonly GraphQLError[]) =>
    errors.map((error) => gate.tell(error.toJSON(), error));
  // A browser cannot give a socket headers.
  const grantOf = ({ connectionParams: params, extra }: Connection) =>
    gate.keys.grantOf(
      params?.authorization ?? params?.Authorization ?? extra.request.headers.authorization,
    );
  const handler = makeHandler(
    {
      schema,
      context: (connection) => gate.contextOf(grantOf(connection)),
      onConnect(connection) {
        try {
          return Boolean(grantOf(connection));
        } catch {
          return false;
        }
      },
      async onSubscribe(connection, _id, { query }) {
        const most = gate.limiter.limits.subscriptionsPerSocket;
        try {
          if (Object.keys(connection.subscriptions).length > most)
            throw new StoryGraphError('TOO_LARGE', `A socket may hold ${most} subscriptions.`);
          await gate.limiter.countRequest(connection.extra.request.ip, grantOf(connection));
          gate.limiter.checkShape(query);
          return undefined;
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
    gate.metrics.sockets.inc();
    socket.once('close', () => gate.metrics.sockets.dec());
    return handler.call(this, socket, request);
  };
}
