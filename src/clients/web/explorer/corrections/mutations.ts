import { graphql } from '../../shared/graphql.js';

export const MERGE_CHARACTERS = graphql(`
  mutation MergeCharacters($input: MergeCharactersInput!) {
    payload: mergeCharacters(input: $input) {
      correction {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export const RENAME_CHARACTER = graphql(`
  mutation RenameCharacter($input: RenameCharacterInput!) {
    payload: renameCharacter(input: $input) {
      correction {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export const AMEND_INTERACTION = graphql(`
  mutation AmendInteraction($input: AmendInteractionInput!) {
    payload: amendInteraction(input: $input) {
      correction {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export const RETRACT_INTERACTION = graphql(`
  mutation RetractInteraction($input: RetractInteractionInput!) {
    payload: retractInteraction(input: $input) {
      correction {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export const ACCEPT_CLAIM = graphql(`
  mutation AcceptClaim($input: AcceptClaimInput!) {
    payload: acceptClaim(input: $input) {
      correction {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export const DISMISS_CLAIM = graphql(`
  mutation DismissClaim($input: DismissClaimInput!) {
    payload: dismissClaim(input: $input) {
      correction {
        id
      }
      userErrors {
        message
      }
    }
  }
`);

export const UNDO_CORRECTION = graphql(`
  mutation UndoCorrection($input: UndoCorrectionInput!) {
    payload: undoCorrection(input: $input) {
      correction {
        id
      }
      userErrors {
        message
      }
    }
  }
`);
