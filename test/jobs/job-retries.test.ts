import { StoryGraphError } from '../../src/domain/errors.js';
import { JobRunner } from '../../src/jobs/job-runner.js';
import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { useSandbox } from '../support/sandbox.js';

const sandbox = useSandbox();

it.each([
  [2, { status: 'DONE' }, 3],
  [
    Infinity,
    { status: 'FAILED', state: { error: { code: 'STORE_UNAVAILABLE', message: 'It stalled.' } } },
    4,
  ],
])(
  'ends a job that the store fails %d times, and goes on to the next',
  async (failures, ending, attempts) => {
    const store = new EmbeddedStore(':memory:');
    sandbox.defer(() => store.close());
    const tried = [];
    const perform = async ({ story }) => {
      if (tried.push(story) <= failures && story === 'first')
        throw new StoryGraphError('STORE_UNAVAILABLE', 'It stalled.');
    };
    const runner = new JobRunner(store.jobs, perform, console, [1, 2, 4]);
    const { id } = await runner.submit('first', {}, Buffer.from('a'));
    await runner.submit('second', {}, Buffer.from('a'));
    await runner.idle();
    expect(await runner.get(id)).toMatchObject(ending);
    expect(tried).toEqual([...Array(attempts).fill('first'), 'second']);
  },
);
