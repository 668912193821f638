import { graphql } from '../../shared/graphql.js';

export const RETITLE = graphql(`
  mutation Retitle($input: ConfigureStoryInput!) {
    payload: configureStory(input: $input) {
      userErrors {
        message
      }
    }
  }
`);

export const DELETE_STORY = graphql(`
  mutation DeleteStory($input: DeleteStoryInput!) {
    payload: deleteStory(input: $input) {
      userErrors {
        code
        message
      }
    }
  }
`);
