import { labelOfTie, wordOfTie } from '../../../../domain/tie-words.js';
import type { Tie } from '../../../../domain/ties.js';
import { WORD_MAPPINGS } from '../../../../domain/vocabulary.js';
import { useStory } from '../context.js';
import { Form } from '../form.js';
import { add } from './correct.js';
import { Choice, optionsOf, WithCharacters } from './fields.js';
import { tieOptions } from './tie-forms.js';
import { levelOptions } from './told-corrections.js';

const ATTITUDES = levelOptions(
  WORD_MAPPINGS.has_relationship_with.attitude.map((word, index) => ({ value: index + 1, word })),
);

interface Props {
  readonly quote: string;
  readonly chapter: number;
  readonly close: () => void;
}

/** Records what a passage that the writer selected shows. */
export function CiteForm({ quote, chapter, close }: Props) {
  const { story } = useStory().scope;
  async function submit(field: (name: string) => string) {
    const tie = (field('tie') as Tie) || null;
    const label = field('label').trim();
    if (!tie && !label) throw new Error('Choose a tie, or say what passes between them.');
    const interaction = {
      source: field('source'),
      target: field('target'),
      tie,
      attitude: Number(field('attitude')) || null,
      label: label || labelOfTie({ tie }),
      reasoning: `The writer chose this passage${tie ? ` to show the ${wordOfTie({ tie })}` : ''}.`,
      context: 'Stated by the writer.',
      evidence: { quote, chapter },
    };
    await add('The passage is now evidence.', { story, interactions: [interaction] });
    close();
  }
  return (
    <WithCharacters>
      {(cast) => (
        <Form action="Record it" cancel={close} submit={submit}>
          <blockquote class="quote">
            <span>{quote}</span>
          </blockquote>
          <div class="field-row">
            <Choice name="source" label="Who" options={optionsOf(cast)} />
            <Choice name="target" label="Towards whom" options={optionsOf(cast)} />
          </div>
          <div class="field-row">
            <Choice
              name="tie"
              label="The first is the second’s"
              none="not shown"
              options={tieOptions()}
            />
            <Choice name="attitude" label="The first feels" none="not shown" options={ATTITUDES} />
          </div>
          <label>
            What passes between them
            <input type="text" name="label" placeholder="Lends her the boat" />
          </label>
        </Form>
      )}
    </WithCharacters>
  );
}
