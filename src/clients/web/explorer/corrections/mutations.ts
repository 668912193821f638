import { capitalised } from '../../../../domain/wording.js';
import { graphql } from '../../shared/graphql.js';

/** Every correction takes the input that is named after it, and is asked for the same. */
function correction<Field extends string>(field: Field) {
  const name = capitalised(field) as Capitalize<Field>;
  return graphql(`
    mutation ${name}($input: ${name}Input!) {
      payload: ${field}(input: $input) {
        correction {
          id
        }
        userErrors {
          message
        }
      }
    }
  `);
}

export const MERGE_CHARACTERS = correction('mergeCharacters');
export const RENAME_CHARACTER = correction('renameCharacter');
export const AMEND_INTERACTION = correction('amendInteraction');
export const RETRACT_INTERACTION = correction('retractInteraction');
export const ACCEPT_CLAIM = correction('acceptClaim');
export const DISMISS_CLAIM = correction('dismissClaim');
export const UNDO_CORRECTION = correction('undoCorrection');
