import { getNamedType, isLeafType, isRequiredArgument } from 'graphql';
import { schema } from '../../src/api/schema.js';

/**
 * A selection for each field of a story, that reaches every type below it. A type is opened where it is
 * first met, and elsewhere only gives its leaves. `given` has a literal for each argument, by its name.
 */
export function everyField(given, skipped) {
  function select(field, opened) {
    const type = getNamedType(field.type);
    const args = field.args
      .filter((arg) => isRequiredArgument(arg) || arg.name in given)
      .map(({ name }) => `${name}: ${given[name]}`);
    const call = field.name + (args.length > 0 ? `(${args})` : '');
    if (isLeafType(type)) return call;
    const isFirst = !opened.has(type) && opened.add(type);
    const inner = fieldsOf(type).filter((one) => isFirst || isLeafType(getNamedType(one.type)));
    return `${call} { __typename ${inner.map((one) => select(one, opened)).join(' ')} }`;
  }
  const fieldsOf = (type) =>
    Object.values(type.getFields()).filter(({ name }) => !skipped.test(name));
  const opened = new Set();
  return fieldsOf(schema.getType('Story')).map((field) => select(field, opened));
}
