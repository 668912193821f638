import { getMetadataStorage } from 'type-graphql';
import { storyWriter } from '../../src/api/permissions.js';
import { schema } from '../../src/api/schema.js';

it('has a rule on every root field, and takes a writer of the story for each mutation', () => {
  const { queries, mutations, subscriptions, authorizedFields } = getMetadataStorage();
  const rulesOf = ({ target, methodName }) =>
    authorizedFields.find((field) => field.target === target && field.fieldName === methodName)
      ?.roles ?? [];
  const namesOf = (fields) => fields.map(({ methodName }) => methodName);
  expect(mutations).toHaveLength(Object.keys(schema.getMutationType().getFields()).length);
  expect(
    namesOf([...queries, ...subscriptions].filter((field) => rulesOf(field).length === 0)),
  ).toEqual([]);
  expect(namesOf(mutations.filter((field) => !rulesOf(field).includes(storyWriter)))).toEqual([]);
});
