import { getMetadataStorage, type MetadataStorage, ValidationTypes } from 'class-validator';
import { getOrMake } from '../platform/collections.js';

type Rule = ReturnType<MetadataStorage['getTargetValidationMetadatas']>[number];
type Check = (value: unknown, object: object) => boolean;
type Class = abstract new () => unknown;

const checksByClass = new WeakMap<Class, { property: string; check: Check }[]>();

function isNestedValid(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isNestedValid);
  return typeof value === 'object' && value !== null && isPlainlyValid(value);
}

function checkOf({ type, constraintCls, constraints, each, propertyName: property }: Rule): Check {
  if (type === ValidationTypes.NESTED_VALIDATION) return isNestedValid;
  // Any other kind of rule is class-validator's to judge.
  if (type !== ValidationTypes.CUSTOM_VALIDATION) return () => false;
  const validators = getMetadataStorage()
    .getTargetValidatorConstraints(constraintCls)
    .map(({ instance }) => instance);
  return (value, object) => {
    const given = { value, object, property, constraints, targetName: object.constructor.name };
    const passes = (item: unknown) => validators.every((one) => one.validate(item, given) === true);
    return each && Array.isArray(value) ? value.every(passes) : passes(value);
  };
}

/**
 * Runs an input's own validators, and says only whether all pass. class-validator looks up a class's
 * rules anew for every object, which would take a fifth of a bulk write, so it is left to word the faults.
 */
export function isPlainlyValid(input: object): boolean {
  const type = input.constructor as Class | undefined;
  if (!type) return false;
  const checks = getOrMake(checksByClass, type, () =>
    getMetadataStorage()
      .getTargetValidationMetadatas(type, type.name, false, false)
      .map((rule) => ({ property: rule.propertyName, check: checkOf(rule) })),
  );
  return checks.every(({ property, check }) => {
    const value: unknown = input[property as keyof object];
    return value == null || check(value, input);
  });
}
