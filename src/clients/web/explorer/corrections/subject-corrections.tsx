import type { Named } from '../../shared/fragments.js';
import { send } from '../api.js';
import { useCast, useStory } from '../context.js';
import { Form } from '../form.js';
import { Empty, Loaded } from '../states.js';
import { correct, merge } from './correct.js';
import { KnownFrom, knownFrom } from './known-from.js';
import { RENAME_CHARACTER } from './mutations.js';
import { Tools } from './tools.js';

interface Props {
  readonly subject: Named;
  readonly close: () => void;
}

function Rename({ subject, close }: Props) {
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

function Merge({ subject, close }: Props) {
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

export function SubjectCorrections({ subject }: { subject: Named }) {
  return (
    <Tools
      forms={{
        Rename: (close) => <Rename {...{ subject, close }} />,
        Merge: (close) => <Merge {...{ subject, close }} />,
      }}
    />
  );
}
