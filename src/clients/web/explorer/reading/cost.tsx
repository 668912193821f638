import type { ResultOf } from 'gql.tada';
import { counted } from '../../../../domain/wording.js';
import type { ESTIMATE } from './queries.js';

export interface Offer {
  readonly model: string;
  readonly estimate: ResultOf<typeof ESTIMATE>;
}

export function Cost({ model, estimate: { calls, promptTokens, completionTokens } }: Offer) {
  return (
    <p class="note">
      A model finds far more than the built-in reader. The text is sent to {model}, in about{' '}
      {counted(calls, 'call')}, with {counted(promptTokens, 'token')} in and{' '}
      {completionTokens.toLocaleString('en')} out.
    </p>
  );
}
