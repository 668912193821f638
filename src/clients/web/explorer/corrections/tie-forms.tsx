import { useState } from 'preact/hooks';
import { labelOfTie, wordOfTie } from '../../../../domain/tie-words.js';
import { inverseTie, type Tie, TIES } from '../../../../domain/ties.js';
import type { Named, Side } from '../../shared/fragments.js';
import { send } from '../api.js';
import { useStory } from '../context.js';
import { Form } from '../form.js';
import { add, correct } from './correct.js';
import { Choice, optionsOf, WithCharacters } from './fields.js';
import { KnownFrom, useMomentFrom } from './known-from.js';
import { END_TIE } from './mutations.js';

export const tieOptions = (ties: readonly Tie[] = TIES) =>
  ties.map((tie) => ({ value: tie, word: wordOfTie({ tie })! }));

interface TieProps {
  /** Keys. */
  readonly source: string;
  readonly target?: string;
  readonly close: () => void;
}

function TieForm({ cast, close, ...pair }: TieProps & { cast: Named[] }) {
  const { story } = useStory().scope;
  const momentFrom = useMomentFrom();
  const [[tie, setTie], [other, setOther]] = [useState(''), useState(pair.target)];
  const find = (given: string | undefined) =>
    cast.find(({ key, name }) => key === given || name === given);
  const [source, target] = [find(pair.source), find(other)];
  if (!source) return <p class="note">A tie joins two characters.</p>;

  async function submit(field: (name: string) => string) {
    const worded = { tie: tie as Tie, tieWord: field('word').trim() || undefined };
    const sentence = `${source!.name} is the ${wordOfTie(worded)} of ${target!.name}.`;
    const interaction = {
      ...worded,
      source: source!.key,
      target: target!.key,
      label: labelOfTie(worded),
      reasoning: sentence,
      context: 'Stated by the writer.',
      evidence: { quote: field('note').trim() || 'The writer says so.', offPage: true },
      at: momentFrom(field),
    };
    await add(sentence, { story, interactions: [interaction] });
    close();
  }

  return (
    <Form action="Add the tie" cancel={close} submit={submit} draft={`tie ${source.key}`}>
      <div class="field-row">
        <Choice
          name="tie"
          label={`${source.name} is the`}
          options={tieOptions()}
          onChange={setTie}
        />
        <Choice
          name="other"
          label="of"
          options={optionsOf(cast.filter((one) => one !== source))}
          chosen={find(pair.target)?.key}
          onChange={setOther}
        />
      </div>
      <p class="note" role="status">
        {tie &&
          target &&
          `So ${target.name} is the ${wordOfTie({ tie: inverseTie(tie as Tie) })} of ${source.name}.`}
      </p>
      <label>
        In your own word (optional)
        <input type="text" name="word" placeholder="stepmother, liege, roommate" />
      </label>
      <label>
        A note (optional)
        <input type="text" name="note" />
      </label>
      <KnownFrom start="The start: it is backstory" />
    </Form>
  );
}

export function AddTie(props: TieProps) {
  return <WithCharacters>{(cast) => <TieForm {...props} cast={cast} />}</WithCharacters>;
}

export function EndTie({
  side: { source, target, ties },
  close,
}: {
  side: Side;
  close: () => void;
}) {
  const { story } = useStory().scope;
  const momentFrom = useMomentFrom();
  async function submit(field: (name: string) => string) {
    const tie = field('tie') as Tie;
    const input = { story, source: source.key, target: target.key, tie, at: momentFrom(field) };
    await correct(
      `${source.name} is no longer the ${wordOfTie({ tie })} of ${target.name}.`,
      send(END_TIE, { input }),
    );
    close();
  }
  return (
    <Form action="End the tie" cancel={close} submit={submit}>
      <Choice
        name="tie"
        label={`To ${target.name}, ${source.name} is no longer the`}
        options={tieOptions(ties)}
        chosen={ties[0]}
      />
      <KnownFrom start="The start: it ended before the story" />
      <p class="note">Its past stays. If it was never so, amend or retract it under its quote.</p>
    </Form>
  );
}
