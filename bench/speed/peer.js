// The baseline for reads: @neo4j/graphql on Apollo and Fastify. Strength is stored, so it does less than we do.
import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
} from '@apollo/server/plugin/disabled';
import fastifyApollo from '@as-integrations/fastify';
import { Neo4jGraphQL } from '@neo4j/graphql';
import Fastify from 'fastify';
import { neo4jFromEnvironment } from '../../dist/app/options.js';
import { driverFor } from '../support/neo4j.js';

const typeDefs = `
  type RawCharacter @node {
    story: String!
    name: String!
    relationships: [RawCharacter!]! @relationship(type: "has_relationship_with", direction: OUT, properties: "Bond")
  }
  type Bond @relationshipProperties { strength: Float! label: String! quote: String! }
  type RawInteraction @node {
    pair: String!
    day: Float!
    label: String!
    quote: String!
    chapter: Int!
    attitude: Int!
    source: [RawCharacter!]! @relationship(type: "SOURCE", direction: OUT)
  }
  type Mutation {
    record(story: String!, pair: String!, source: String!, target: String!, label: String!, reasoning: String!, context: String!, quote: String!): Boolean
      @cypher(columnName: "done", statement: """
        MATCH (source:RawCharacter {story: $story, name: $source}), (target:RawCharacter {story: $story, name: $target})
        CREATE (source)<-[:SOURCE]-(:Raw:RawInteraction {uid: randomUUID(), pair: $pair, day: 700.0, chapter: 100, attitude: 4,
          label: $label, reasoning: $reasoning, context: $context, quote: $quote})-[:TARGET]->(target)
        MERGE (source)-[edge:has_relationship_with]->(target)
        SET edge.label = $label, edge.quote = $quote, edge.strength = coalesce(edge.strength, 0) * 0.4 + 0.3
        RETURN true AS done""")
  }`;

const driver = driverFor(neo4jFromEnvironment());
await driver.executeQuery(
  'CREATE INDEX raw_name IF NOT EXISTS FOR (node:RawCharacter) ON (node.story, node.name)',
);
await driver.executeQuery(
  'CREATE INDEX raw_pair IF NOT EXISTS FOR (node:RawInteraction) ON (node.pair)',
);
await driver.executeQuery('CALL db.awaitIndexes()');

const apollo = new ApolloServer({
  schema: await new Neo4jGraphQL({ typeDefs, driver }).getSchema(),
  plugins: [ApolloServerPluginCacheControlDisabled(), ApolloServerPluginLandingPageDisabled()],
});
await apollo.start();
const app = Fastify();
await app.register(fastifyApollo(apollo), {
  context: async () => ({ sessionConfig: { database: 'neo4j' } }),
});
console.log(`${await app.listen({ host: '127.0.0.1', port: 0 })}/graphql`);
