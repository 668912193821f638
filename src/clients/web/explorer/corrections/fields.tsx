import type { ComponentChildren } from 'preact';
import type { Named, Profile } from '../../shared/fragments.js';
import { useCast } from '../context.js';
import { Loaded } from '../states.js';

export interface Option {
  readonly value: string | number;
  readonly word: string;
}

interface ChoiceProps {
  readonly name: string;
  readonly label: string;
  readonly options: readonly Option[];
  readonly chosen?: unknown;
  /** The words for choosing none. Without them, a choice is required. */
  readonly none?: string;
  readonly onChange?: (value: string) => void;
}

export function Choice({ name, label, options, chosen, none, onChange }: ChoiceProps) {
  return (
    <label>
      {label}
      <select
        name={name}
        required={none === undefined}
        onChange={({ currentTarget }) => onChange?.(currentTarget.value)}
      >
        <option value="">{none ?? 'Choose…'}</option>
        {options.map(({ value, word }) => (
          // As an attribute it only sets the start, and leaves the user's choice alone afterwards.
          <option key={value} value={value} {...{ defaultSelected: value === chosen }}>
            {word}
          </option>
        ))}
      </select>
    </label>
  );
}

export const optionsOf = (subjects: readonly Named[]): Option[] =>
  subjects
    .map(({ key, name }) => ({ value: key, word: name }))
    .sort((a, b) => a.word.localeCompare(b.word));

export function WithCharacters({ children }: { children: (cast: Profile[]) => ComponentChildren }) {
  return (
    <Loaded from={useCast()}>
      {(cast) => children(cast.filter(({ __typename }) => __typename === 'Character'))}
    </Loaded>
  );
}
