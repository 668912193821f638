import { eventually } from './api.js';

const JOB = 'id status chaptersDone chaptersTotal error errorCode notices';

export async function startReading(api, text, options = {}) {
  const input = {
    filename: 'book.txt',
    contentBase64: Buffer.from(text).toString('base64'),
    ...options,
  };
  return (await api.mutate('readBook', input, 'job { id }')).job.id;
}

export function jobEnded(api, id, selection = '') {
  return eventually(async () => {
    const { job } = await api.ask(`query ($id: ID!) { job(id: $id) { ${JOB} ${selection} } }`, {
      id,
    });
    expect(job.status).not.toMatch(/QUEUED|RUNNING/);
    return job;
  });
}

export async function readText(api, text, options = {}, selection = '') {
  return jobEnded(api, await startReading(api, text, options), selection);
}
