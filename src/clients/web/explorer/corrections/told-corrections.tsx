import type { Tie } from '../../../../domain/ties.js';
import { oneLine } from '../../../../domain/wording.js';
import { loadCast } from '../../shared/cast.js';
import type { Told } from '../../shared/fragments.js';
import { plain } from '../../shared/words.js';
import { ask, send } from '../api.js';
import { useScoped, useStory } from '../context.js';
import { Form, TaskButton } from '../form.js';
import { Loaded } from '../states.js';
import { correct } from './correct.js';
import { Choice, optionsOf } from './fields.js';
import { AMEND_INTERACTION, RETRACT_INTERACTION } from './mutations.js';
import { VOCABULARY } from './queries.js';
import { tieOptions } from './tie-forms.js';
import { Tools } from './tools.js';

/** Only what was changed, so that the list of corrections says what was. */
function changesTo(told: Told, field: (name: string) => string) {
  const entered = {
    source: field('source'),
    target: field('target'),
    label: field('label'),
    reasoning: field('reasoning'),
    context: field('context'),
    attitude: Number(field('attitude')) || null,
    proximity: Number(field('proximity')) || null,
    tie: (field('tie') as Tie) || null,
    tieWord: field('tieWord').trim() || null,
  };
  const before: Record<string, unknown> = {
    ...told,
    source: told.source.key,
    target: told.target.key,
    attitude: told.attitude?.value ?? null,
    proximity: told.proximity?.value ?? null,
  };
  const evidence = { quote: field('quote'), offPage: field('offPage') !== '' };
  const isRequoted =
    oneLine(evidence.quote) !== oneLine(told.evidence.quote) ||
    evidence.offPage !== told.evidence.offPage;
  return {
    ...(Object.fromEntries(
      Object.entries(entered).filter(([name, value]) => value !== before[name]),
    ) as Partial<typeof entered>),
    ...(isRequoted && { evidence }),
  };
}

export const levelOptions = (levels: readonly { value: number; word: string }[] = []) =>
  levels.map(({ value, word }) => ({ value, word: plain(word) }));

function Amend({ told, close }: { told: Told; close: () => void }) {
  const { story } = useStory().scope;
  async function amend(field: (name: string) => string) {
    const changes = changesTo(told, field);
    const input = { story, interaction: told.key, ...changes };
    if (Object.keys(changes).length > 0)
      await correct('Amended.', send(AMEND_INTERACTION, { input }));
    close();
  }
  const loading = useScoped((scope) =>
    Promise.all([ask(VOCABULARY, { type: told.type }), loadCast(ask, scope)]),
  );
  const none = 'not shown';
  return (
    <Loaded from={loading}>
      {([
        {
          vocabulary: [words],
        },
        cast,
      ]) => (
        <Form action="Save" cancel={close} submit={amend} draft={`amend ${told.key}`}>
          <label>
            Label
            <input type="text" name="label" defaultValue={told.label} required />
          </label>
          <div class="field-row">
            <Choice name="source" label="Who" options={optionsOf(cast)} chosen={told.source.key} />
            <Choice
              name="target"
              label="Towards whom"
              options={optionsOf(cast)}
              chosen={told.target.key}
            />
          </div>
          <div class="field-row">
            <Choice
              name="attitude"
              label="Attitude"
              none={none}
              chosen={told.attitude?.value}
              options={levelOptions(words?.attitude)}
            />
            <Choice
              name="proximity"
              label="Proximity"
              none={none}
              chosen={told.proximity?.value}
              options={levelOptions(words?.proximity)}
            />
          </div>
          {told.type === 'HAS_RELATIONSHIP_WITH' && (
            <div class="field-row">
              <Choice
                name="tie"
                label="Tie: the first is the second’s"
                none={none}
                chosen={told.tie}
                options={tieOptions()}
              />
              <label>
                In your own word
                <input type="text" name="tieWord" defaultValue={told.tieWord ?? ''} />
              </label>
            </div>
          )}
          <label>
            Quote
            <textarea name="quote" rows={3} defaultValue={told.evidence.quote} required />
          </label>
          <label class="tick">
            <input type="checkbox" name="offPage" defaultChecked={told.evidence.offPage} /> It is my
            note, not the book’s words
          </label>
          <label>
            Why
            <textarea name="reasoning" defaultValue={told.reasoning} required />
          </label>
          <label>
            Scene
            <textarea name="context" defaultValue={told.context} required />
          </label>
        </Form>
      )}
    </Loaded>
  );
}

function ToldCorrections({ told }: { told: Told }) {
  const input = { story: useStory().scope.story, interaction: told.key };
  return (
    <Tools forms={{ Amend: (close) => <Amend {...{ told, close }} /> }}>
      <TaskButton
        task={() => correct(`Retracted “${told.label}”.`, send(RETRACT_INTERACTION, { input }))}
      >
        Retract
      </TaskButton>
    </Tools>
  );
}

export const toldCorrections = (told: Told) => <ToldCorrections told={told} />;
