import type { JSX } from 'preact';
import type { Profile } from '../../shared/fragments.js';
import { send } from '../api.js';
import { useCast, useStory } from '../context.js';
import { Form, TaskButton } from '../form.js';
import { Empty, Loaded } from '../states.js';
import { correct, merge } from './correct.js';
import {
  AddAlias,
  AddAttribute,
  Describe,
  detailsOf,
  RemoveDetail,
  type SubjectProps,
} from './detail-forms.js';
import { KnownFrom, knownFrom } from './known-from.js';
import { REMOVE_CHARACTER, RENAME_CHARACTER, SPLIT_CHARACTER } from './mutations.js';
import { AddTie } from './tie-forms.js';
import { Tools } from './tools.js';

function Rename({ subject, close }: SubjectProps) {
  const { story } = useStory().scope;
  const rename = (name: string, revealedIn: number | undefined) =>
    correct(
      `Renamed to ${name}.`,
      send(RENAME_CHARACTER, { input: { story, character: subject.key, name, revealedIn } }),
    );
  return (
    <Form
      action="Save the name"
      cancel={close}
      submit={(field) => rename(field('name'), knownFrom(field)).then(close)}
    >
      <label>
        New name
        <input type="text" name="name" defaultValue={subject.name} required />
      </label>
      <KnownFrom />
    </Form>
  );
}

function Merge({ subject, close }: SubjectProps) {
  const { story } = useStory().scope;
  return (
    <Loaded from={useCast()}>
      {(cast) => {
        const kind = cast.find(({ key }) => key === subject.key)?.__typename;
        const others = cast
          .filter(({ key, __typename }) => key !== subject.key && __typename === kind)
          .sort((a, b) => a.name.localeCompare(b.name));
        const mergeInto = (key: string, revealedIn: number | undefined) =>
          merge(
            story,
            subject,
            others.find((other) => other.key === key)!,
            revealedIn,
          );
        if (others.length === 0) return <Empty>There is no other to merge with.</Empty>;
        return (
          <Form
            action="Make them one"
            cancel={close}
            submit={(field) => mergeInto(field('into'), knownFrom(field)).then(close)}
          >
            <label>
              {subject.name} is the same as
              <select name="into" required>
                <option value="">Choose…</option>
                {others.map(({ key, name }) => (
                  <option key={key} value={key}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <KnownFrom />
          </Form>
        );
      }}
    </Loaded>
  );
}

function Split({ subject, close }: SubjectProps) {
  const { story } = useStory().scope;
  async function submit(field: (name: string) => string) {
    const names = [subject.name, ...subject.aliases].filter((_, index) => field(`name-${index}`));
    if (field('other').trim()) names.unshift(field('other').trim());
    if (names.length === 0) throw new Error('Tick a name, or give one.');
    const input = { story, character: subject.key, names };
    await correct(`${names[0]} is now someone else.`, send(SPLIT_CHARACTER, { input }));
    close();
  }
  return (
    <Form action="Make them two" cancel={close} submit={submit}>
      <fieldset>
        <legend>Which names are someone else’s?</legend>
        {[subject.name, ...subject.aliases].map((name, index) => (
          <label class="tick">
            <input type="checkbox" name={`name-${index}`} /> {name}
          </label>
        ))}
      </fieldset>
      <label>
        Another name for that person (optional)
        <input type="text" name="other" />
      </label>
      <p class="note">The quotes that use only those names go with them.</p>
    </Form>
  );
}

export function SubjectCorrections({ subject }: { subject: Profile }) {
  const input = { story: useStory().scope.story, character: subject.key };
  const isCharacter = subject.__typename === 'Character';
  const form = (Body: (props: SubjectProps) => JSX.Element) => (close: () => void) => (
    <Body {...{ subject, close }} />
  );
  return (
    <Tools
      forms={{
        ...(isCharacter && {
          'Add a tie': (close: () => void) => <AddTie source={subject.key} close={close} />,
          Describe: form(Describe),
        }),
        'Add an alias': form(AddAlias),
        'Add an attribute': form(AddAttribute),
        ...(detailsOf(subject).length > 0 && { 'Remove a detail': form(RemoveDetail) }),
        Rename: form(Rename),
        Merge: form(Merge),
        ...(isCharacter && { Split: form(Split) }),
      }}
    >
      <TaskButton
        task={() => correct(`Removed ${subject.name}.`, send(REMOVE_CHARACTER, { input }))}
      >
        Remove
      </TaskButton>
    </Tools>
  );
}
