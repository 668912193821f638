import { type Tie, TIES } from '../../../../domain/ties.js';
import { capitalised } from '../../../../domain/wording.js';
import type { Told } from '../../shared/fragments.js';
import { plain } from '../../shared/words.js';
import { ask, send } from '../api.js';
import { useStory } from '../context.js';
import { Form, TaskButton } from '../form.js';
import { useLoad } from '../hooks.js';
import { Loaded } from '../states.js';
import { correct } from './correct.js';
import { AMEND_INTERACTION, RETRACT_INTERACTION } from './mutations.js';
import { VOCABULARY } from './queries.js';
import { Tools } from './tools.js';

function Choice({
  name,
  chosen,
  options,
}: {
  name: string;
  chosen: unknown;
  options: { value: string | number; word: string }[];
}) {
  return (
    <label>
      {capitalised(name)}
      <select name={name}>
        <option value="">not shown</option>
        {options.map(({ value, word }) => (
          // As an attribute it only sets the start, and leaves the user's choice alone afterwards.
          <option value={value} {...{ defaultSelected: value === chosen }}>
            {plain(word)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Only what was changed, so that the list of corrections says what was. */
function changesTo(told: Told, field: (name: string) => string) {
  const entered = {
    label: field('label'),
    reasoning: field('reasoning'),
    context: field('context'),
    attitude: Number(field('attitude')) || null,
    proximity: Number(field('proximity')) || null,
    tie: (field('tie') as Tie) || null,
  };
  const before: Record<string, unknown> = {
    ...told,
    attitude: told.attitude?.value ?? null,
    proximity: told.proximity?.value ?? null,
  };
  return Object.fromEntries(
    Object.entries(entered).filter(([name, value]) => value !== before[name]),
  ) as Partial<typeof entered>;
}

function Amend({ told, close }: { told: Told; close: () => void }) {
  const { story } = useStory().scope;
  async function amend(field: (name: string) => string) {
    const changes = changesTo(told, field);
    const input = { story, interaction: told.key, ...changes };
    if (Object.keys(changes).length > 0)
      await correct('Amended.', send(AMEND_INTERACTION, { input }));
    close();
  }
  return (
    <Loaded from={useLoad(() => ask(VOCABULARY, { type: told.type }))}>
      {({ vocabulary: [words] }) => (
        <Form action="Save" cancel={close} submit={amend}>
          <label>
            Label
            <input type="text" name="label" defaultValue={told.label} required />
          </label>
          <div class="field-row">
            <Choice name="attitude" chosen={told.attitude?.value} options={words?.attitude ?? []} />
            <Choice
              name="proximity"
              chosen={told.proximity?.value}
              options={words?.proximity ?? []}
            />
            {told.type === 'HAS_RELATIONSHIP_WITH' && (
              <Choice
                name="tie"
                chosen={told.tie}
                options={TIES.map((tie) => ({ value: tie, word: tie }))}
              />
            )}
          </div>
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
