import { ask, send } from '../api.js';
import { useStory } from '../context.js';
import { Tools } from '../corrections/tools.js';
import { Form } from '../form.js';
import { useLoad, useTask } from '../hooks.js';
import { Cost, type Offer } from '../reading/cost.js';
import { READ_AGAIN } from '../reading/mutations.js';
import { Progress } from '../reading/progress.js';
import { CHAT_MODEL, STORY_ESTIMATE, UNFINISHED } from '../reading/queries.js';
import { Unfinished } from '../reading/unfinished.js';
import { isUnderWay, useReading } from '../reading/use-reading.js';
import { Failure } from '../states.js';

async function offerFor(story: string): Promise<Offer | undefined> {
  const model = (await ask(CHAT_MODEL, {})).service.chatModel;
  const estimate = model && (await ask(STORY_ESTIMATE, { story })).story?.readingEstimate;
  return estimate && estimate.calls > 0 ? { model, estimate } : undefined;
}

/** The progress of the story's reading, or else the offer to have a model read it. */
export function ModelReading() {
  const { scope, canWrite } = useStory();
  const { story } = scope;
  const { job, follow } = useReading();
  const task = useTask();
  const listed = useLoad(async () => (await ask(UNFINISHED, { story })).jobs.nodes[0]).data;
  const offer = useLoad(async () => (canWrite ? offerFor(story) : undefined)).data;

  const form = (close: () => void) => (
    <Form
      action="Start reading"
      cancel={close}
      submit={() => task.run(() => follow(send(READ_AGAIN, { input: { story } })))}
    >
      {offer && <Cost {...offer} />}
      <p class="note">Your corrections and your own entries stay.</p>
    </Form>
  );
  return (
    <>
      {listed && !task.isBusy ? (
        <Unfinished {...{ listed, canWrite }} />
      ) : (
        job && <Progress job={job} canStop={canWrite} />
      )}
      <Failure error={task.error} />
      {offer && !task.isBusy && !(listed && isUnderWay(listed)) && (
        <Tools forms={{ 'Read again with a model': form }} />
      )}
    </>
  );
}
