import { GraphQLError, GraphQLScalarType, Kind } from 'graphql';
import { formatIsoDate, parseIsoDate } from '../domain/iso-date.js';

function parse(value: unknown): number {
  const milliseconds = typeof value === 'string' ? parseIsoDate(value) : undefined;
  if (milliseconds !== undefined) return milliseconds;
  throw new GraphQLError(
    `${JSON.stringify(value)} is not an ISO 8601 date, such as "1813-01-28", "2024-05-01T21:30Z" or "-0062-11-08".`,
  );
}

/** Milliseconds since 1970 on the inside. */
export const DateTime = new GraphQLScalarType<number, string>({
  name: 'DateTime',
  description:
    'ISO 8601, years BC included (-0062-11-08). No time means midnight; no zone means UTC.',
  serialize: (value) => formatIsoDate(value as number),
  parseValue: parse,
  parseLiteral: (node) =>
    parse(node.kind === Kind.STRING || node.kind === Kind.INT ? node.value : null),
});
