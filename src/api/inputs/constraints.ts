import {
  ArrayMaxSize,
  Matches,
  Max,
  MaxLength,
  Min,
  ValidateBy,
  ValidateNested,
  type ValidationOptions,
} from 'class-validator';
import { Field, Int } from 'type-graphql';
import { MAX_CHAPTER } from '../../domain/time.js';

const MAX_NAME_LENGTH = 200;
const MAX_PROSE_LENGTH = 10_000;
const MAX_CHAPTER_LENGTH = 5_000_000;
const MAX_LIST_LENGTH = 100;
const MAX_TOPIC_LENGTH = 1_000;
const MAX_PARTICIPANTS = 10_000;

function allOf(...decorators: PropertyDecorator[]): PropertyDecorator {
  return (target, property) => decorators.forEach((decorate) => decorate(target, property));
}

function IsText(maxLength: number, options?: ValidationOptions): PropertyDecorator {
  const validator = {
    validate: (value: unknown) => typeof value === 'string' && value.trim() !== '',
    defaultMessage: () => '$property must not be blank',
  };
  return allOf(ValidateBy({ name: 'isFilled', validator }, options), MaxLength(maxLength, options));
}

export const IsName = () => IsText(MAX_NAME_LENGTH);
export const IsProse = () => IsText(MAX_PROSE_LENGTH);
export const IsChapterText = () => IsText(MAX_CHAPTER_LENGTH);
export const AreNames = () =>
  allOf(ArrayMaxSize(MAX_LIST_LENGTH), IsText(MAX_NAME_LENGTH, { each: true }));
export const IsBetween = (min: number, max: number) => allOf(Min(min), Max(max));
export const IsChapterNumber = () => IsBetween(0, MAX_CHAPTER);

/** An id is a key in both stores, and neither keeps a NUL or half a surrogate pair in one. */
export const IsIdentifier = () =>
  allOf(
    IsName(),
    Matches(/^[^\p{Cc}\p{Cs}]*$/u, { message: '$property must not hold control characters' }),
  );

export const IsTopic = () => IsText(MAX_TOPIC_LENGTH);

/** One check for the whole list, since a record of votes has many thousand names. */
export function AreParticipants(): PropertyDecorator {
  const validator = {
    validate: (names: readonly string[]) =>
      names.every((name) => name.trim() !== '' && name.length <= MAX_NAME_LENGTH),
    defaultMessage: () => `each name in $property must have 1 to ${MAX_NAME_LENGTH} characters`,
  };
  return allOf(ArrayMaxSize(MAX_PARTICIPANTS), ValidateBy({ name: 'areNames', validator }));
}

/** Declares a field that may be left out, together with the check for its kind. */
function optional(type: () => object, check: PropertyDecorator) {
  return (description: string) => allOf(check, Field(type, { nullable: true, description }));
}

export const OptionalName = optional(() => String, IsName());
export const OptionalNames = optional(() => [String], AreNames());
export const OptionalProse = optional(() => String, IsProse());
export const OptionalChapter = optional(() => Int, IsChapterNumber());
export const OptionalNested = (type: () => object, description: string) =>
  optional(type, ValidateNested())(description);
