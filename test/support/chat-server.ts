import { json } from 'node:stream/consumers';

export const passageOf = (prompt) => /<<<PASSAGE .*>>>\n([^]*)\n<<<END/.exec(prompt)[1];

/**
 * An OpenAI-compatible server. `play(prompt, call, body)` gives an answer's fields, or how to misbehave:
 * `{ status, error }`, `{ status, body }`, `{ streamError }`,
 * `{ content }`, `{ finish }`, `{ refusal }`, `{ stalls }` or `{ promptTokens }`.
 */
export async function chatServer(sandbox, play) {
  const seen = { requests: [], mostAtOnce: 0 };
  let atOnce = 0;
  const { url } = await sandbox.serve(async (request, response) => {
    seen.mostAtOnce = Math.max(seen.mostAtOnce, ++atOnce);
    const body = await json(request);
    const prompt = body.messages[0].content;
    const played = await play(prompt, seen.requests.push({ ...body, prompt }), body);
    const {
      status,
      error,
      body: failure = { error },
      streamError,
      content,
      refusal,
      stalls,
      finish = 'stop',
      promptTokens = Math.ceil(prompt.length / 4),
      ...fields
    } = played;
    atOnce -= 1;
    if (status)
      return response
        .writeHead(status, { 'content-type': 'application/json' })
        .end(JSON.stringify(failure));
    const text =
      content ?? JSON.stringify({ interactions: [], summary: 'Nothing moves.', ...fields });
    const events = [
      { choices: [{ delta: { content: text.slice(0, 9), refusal } }] },
      { choices: [{ delta: { content: text.slice(9) }, finish_reason: finish }] },
      { choices: [], usage: { prompt_tokens: promptTokens, completion_tokens: 10 } },
    ];
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    if (streamError) return response.end(`data: ${JSON.stringify({ error: streamError })}\n\n`);
    if (stalls) return response.write(`data: ${JSON.stringify(events[0])}\n\n`);
    response.end(
      [...events.map((event) => JSON.stringify(event)), '[DONE]']
        .map((data) => `data: ${data}\n\n`)
        .join(''),
    );
  });
  return Object.assign(seen, { baseUrl: `${url}/v1` });
}
