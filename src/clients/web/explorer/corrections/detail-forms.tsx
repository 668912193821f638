import type { ComponentChildren } from 'preact';
import type { Input } from '../../../operations/graphql.js';
import type { Profile } from '../../shared/fragments.js';
import { send } from '../api.js';
import { useStory } from '../context.js';
import { Form } from '../form.js';
import { add, correct } from './correct.js';
import { Choice } from './fields.js';
import { KnownFrom, knownFrom } from './known-from.js';
import { REMOVE_DETAIL } from './mutations.js';

export interface SubjectProps {
  readonly subject: Profile;
  readonly close: () => void;
}

type Fields = (name: string) => string;

const LISTS = { Character: 'characters', Concept: 'concepts', Entity: 'entities' } as const;

interface DetailProps extends SubjectProps {
  readonly action: string;
  readonly detailOf: (field: Fields) => Partial<Input<'CharacterInput'>>;
  readonly children: ComponentChildren;
}

function AddDetail({ subject, close, action, detailOf, children }: DetailProps) {
  const { story } = useStory().scope;
  async function submit(field: Fields) {
    const known = { name: subject.key, revealedIn: knownFrom(field), ...detailOf(field) };
    await add('Saved.', { story, [LISTS[subject.__typename]]: [known] });
    close();
  }
  return (
    <Form action={action} cancel={close} submit={submit} draft={`${action} ${subject.key}`}>
      {children}
      <KnownFrom start="The start" />
    </Form>
  );
}

const descriptionOf = (subject: Profile) => ('description' in subject && subject.description) || '';

export function Describe(props: SubjectProps) {
  return (
    <AddDetail
      {...props}
      action="Save the description"
      detailOf={(field) => ({ description: field('text') })}
    >
      <label>
        Who they are
        <textarea name="text" rows={3} defaultValue={descriptionOf(props.subject)} required />
      </label>
    </AddDetail>
  );
}

export function AddAlias(props: SubjectProps) {
  return (
    <AddDetail
      {...props}
      action="Add the alias"
      detailOf={(field) => ({ aliases: [field('alias')] })}
    >
      <label>
        Also called
        <input type="text" name="alias" required />
      </label>
    </AddDetail>
  );
}

export function AddAttribute(props: SubjectProps) {
  const detailOf = (field: Fields) => ({
    attributes: [{ name: field('name'), value: field('value') }],
  });
  return (
    <AddDetail {...props} action="Add the attribute" detailOf={detailOf}>
      <div class="field-row">
        <label>
          Attribute
          <input type="text" name="name" placeholder="age, house, eyes" required />
        </label>
        <label>
          Value
          <input type="text" name="value" required />
        </label>
      </div>
    </AddDetail>
  );
}

/** Each with the input that removes it. */
export function detailsOf(subject: Profile) {
  return [
    ...subject.aliases.map((alias) => ({ word: `The alias “${alias}”`, input: { alias } })),
    ...subject.attributes.map(({ name }) => ({
      word: `The attribute “${name}”`,
      input: { attribute: name },
    })),
    ...(descriptionOf(subject) ? [{ word: 'The description', input: { description: true } }] : []),
  ];
}

export function RemoveDetail({ subject, close }: SubjectProps) {
  const { story } = useStory().scope;
  const details = detailsOf(subject).map((detail, value) => ({ ...detail, value }));
  async function submit(field: Fields) {
    const { word, input } = details[Number(field('detail'))]!;
    await correct(
      `${word} is removed.`,
      send(REMOVE_DETAIL, { input: { story, character: subject.key, ...input } }),
    );
    close();
  }
  return (
    <Form action="Remove it" cancel={close} submit={submit}>
      <Choice name="detail" label="What to remove" options={details} />
    </Form>
  );
}

export function AddCharacter({ close }: Pick<SubjectProps, 'close'>) {
  const { story } = useStory().scope;
  async function submit(field: Fields) {
    const name = field('name').trim();
    const description = field('description').trim() || undefined;
    await add(`${name} is in the cast.`, {
      story,
      characters: [{ name, description, revealedIn: knownFrom(field) }],
    });
    close();
  }
  return (
    <Form action="Add the character" cancel={close} submit={submit} draft="character">
      <label>
        Name
        <input type="text" name="name" required />
      </label>
      <label>
        Who they are (optional)
        <textarea name="description" rows={2} />
      </label>
      <KnownFrom start="The start" />
    </Form>
  );
}
