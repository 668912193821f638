import { capitalised } from '../../../../domain/wording.js';
import { graphql } from '../../shared/graphql.js';
import { REVISION } from '../reading/queries.js';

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
export const SPLIT_CHARACTER = correction('splitCharacter');
export const REMOVE_CHARACTER = correction('removeCharacter');
export const REMOVE_DETAIL = correction('removeDetail');
export const END_TIE = correction('endTie');

export const INGEST = graphql(`
  mutation Ingest($input: IngestInput!) {
    payload: ingest(input: $input) {
      created {
        key
      }
      userErrors {
        message
      }
    }
  }
`);

export const DELETE_CHAPTER = graphql(
  `
    mutation DeleteChapter($input: DeleteChapterInput!) {
      payload: deleteChapter(input: $input) {
        correction {
          id
        }
        revision {
          ...Revision
        }
        userErrors {
          message
        }
      }
    }
  `,
  [REVISION],
);
