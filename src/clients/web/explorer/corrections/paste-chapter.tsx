import { useState } from 'preact/hooks';
import { send } from '../api.js';
import { keepBookmark } from '../bookmark.js';
import { useStory } from '../context.js';
import { Form } from '../form.js';
import { READ_CHAPTER } from '../reading/mutations.js';
import { Progress } from '../reading/progress.js';
import { useReading } from '../reading/use-reading.js';

export function PasteChapter() {
  const {
    scope: { story },
    timeline,
  } = useStory();
  const { job, follow } = useReading();
  const [place, setPlace] = useState('end');
  const [pasted, setPasted] = useState(0);
  const last = timeline.unit === 'chapter' ? timeline.max : 0;

  async function read(field: (name: string) => string) {
    const number = place === 'end' ? null : Number(field('number'));
    // A story's first chapter would otherwise bring up the question of how far its writer has read.
    keepBookmark(story, 'author');
    await follow(
      send(READ_CHAPTER, {
        input: { story, text: field('text'), number, insert: place === 'before' },
      }),
    );
    setPasted(pasted + 1);
  }

  return (
    <>
      <Form key={pasted} action="Read the chapter" submit={read}>
        <label>
          Its text
          <textarea name="text" rows={5} required />
        </label>
        <div class="field-row">
          <label>
            It goes
            <select value={place} onChange={({ currentTarget }) => setPlace(currentTarget.value)}>
              <option value="end">after the last</option>
              {last > 0 && <option value="instead">in place of</option>}
              {last > 0 && <option value="before">before</option>}
            </select>
          </label>
          {place !== 'end' && (
            <label>
              Chapter number
              <input type="number" name="number" min={1} max={last} required />
            </label>
          )}
        </div>
      </Form>
      {job && <Progress job={job} />}
    </>
  );
}
