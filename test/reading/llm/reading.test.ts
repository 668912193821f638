import { setTimeout as sleep } from 'node:timers/promises';
import { passageOf } from '../../support/chat-server.js';
import { readText } from '../../support/reading.js';
import { useSandbox } from '../../support/sandbox.js';
import {
  BOOK,
  claim,
  faithful,
  FILLER,
  LABELS,
  LONG,
  ONE,
  QUOTES,
  SENTENCES,
  settingUp,
} from './set-up.js';

const setUp = settingUp(useSandbox());

it('reads allies, a betrayal and a reconciliation into an ordered, traceable history', async () => {
  const { server, api, read } = await setUp(faithful);
  expect(await read(BOOK)).toMatchObject({
    status: 'DONE',
    chaptersDone: 3,
    estimate: { calls: 3 },
    usage: { calls: 3, completionTokens: 30 },
  });
  const { label, history } = await api.pair(
    'label history { nodes { label origin confidence evidence { verified } prompt { model templateVersion promptHash issuedAt } } }',
  );
  expect([label, history.nodes.map((told) => told.label)]).toEqual(['Reconciliation', LABELS]);
  expect(history.nodes[0]).toMatchObject({
    origin: 'LLM_READER',
    confidence: 0.9,
    evidence: { verified: true },
    prompt: {
      model: 'test-model',
      templateVersion: 2,
      promptHash: expect.stringMatching(/^[\da-f]{16}$/),
      issuedAt: '1970-01-01T00:00:00.000Z',
    },
  });
  expect(await api.read('chapter(number: 2) { summary } outdatedChapters { number }')).toEqual({
    chapter: { summary: 'Of Betrayal.' },
    outdatedChapters: [],
  });
  expect(server.requests[2]).toMatchObject({
    stream: true,
    response_format: { json_schema: { strict: true } },
    prompt: expect.stringMatching(/\["Mara"\][^]*Of Betrayal\./),
  });
});

it('calls no model unless that reader is chosen', async () => {
  const { server, api } = await setUp(faithful);
  await readText(api, BOOK);
  expect(server.requests).toEqual([]);
});

it('keeps the good items, lists the bad with reasons, and gives them one chance of repair', async () => {
  const bad = [
    claim({ quote: 'Mara swore an oath of blood.' }),
    claim({ target: 'Zed' }),
    claim({ label: 'Positive' }),
    claim({ attitude: 9 }),
    null,
  ];
  const { server, api, read, labels } = await setUp((_, call) =>
    call === 1
      ? {
          content: `<think>{ hm }</think>\n\`\`\`json\n${JSON.stringify({ interactions: [claim(), claim({ confidence: 0.85 }), ...bad] })}\n\`\`\``,
        }
      : {
          interactions: [
            claim({ source: 'Wren', label: 'Keeps Watch', quote: 'Wren watched from the mill.' }),
            bad[1],
          ],
        },
  );
  await read(ONE);
  expect(await labels()).toEqual(['Sworn Allies', 'Keeps Watch']);
  expect(
    (await api.read('rejectedClaims { nodes { reason } }')).rejectedClaims.nodes.map(
      ({ reason }) => reason,
    ),
  ).toEqual(
    [
      'nearest passage',
      '"Zed" is not in the text',
      'only a sentiment',
      'between 1 and 5',
      'quote is missing',
      '"Zed"',
      'repeats another',
    ].map((words) => expect.stringContaining(words)),
  );
  expect(server.requests.map(({ prompt }) => prompt.includes('# Repair'))).toEqual([false, true]);
});

it('records concepts, entities, roles and actions, and only the types asked for', async () => {
  const { api, read, labels } = await setUp(() => ({
    roles: [{ name: 'Mara', role: 'red herring' }],
    concepts: ['Loyalty'],
    entities: ['the mill'],
    interactions: [claim({ target: 'Loyalty' }), claim({ target: 'the mill', label: 'Haunts It' })],
    actions: [{ quote: QUOTES[0], actor: 'Mara', verb: 'allied with', target: 'Tobin' }],
  }));
  await read(ONE, { types: ['ENGAGES_WITH'] });
  expect(await labels()).toEqual(['Sworn Allies']);
  expect(await api.read('character(name: "Mara") { roles } concepts { nodes { name } }')).toEqual({
    character: { roles: ['FRAMED_SUSPECT', 'ALLY'] },
    concepts: { nodes: [{ name: 'Loyalty' }] },
  });
});

it('counts a medium claim once its pair has other evidence, and a low one once it is accepted', async () => {
  const guesses = ['Guess', 'Wild Guess'].map((label, index) =>
    claim({ source: 'Wren', label, attitude: 1 + index, confidence: index ? 0.49 : 'low' }),
  );
  const { api, read, labels } = await setUp((_, call) => ({
    interactions: call === 1 ? [claim({ confidence: 0.5 }), ...guesses] : [],
  }));
  await read(BOOK);
  expect([await labels(), await labels('waitingClaims')]).toEqual([
    [],
    ['Sworn Allies', 'Guess', 'Wild Guess'],
  ]);
  await api.record({ evidence: { quote: QUOTES[1] } });
  const [accepted, dismissed] = (await api.read('waitingClaims { nodes { key } }')).waitingClaims
    .nodes;
  await api.mutate('acceptClaim', { claim: accepted.key });
  await api.mutate('dismissClaim', { claim: dismissed.key });
  expect([
    await labels(),
    await labels('waitingClaims'),
    await labels('interactions', { chapter: 1 }),
  ]).toEqual([['Sworn Allies', 'Guess', 'Secret Alliance'], [], ['Guess']]);
});

it('reads every sentence of a long chapter, a few calls at a time', async () => {
  const { server, read } = await setUp(() => sleep(20, {}));
  await read(LONG, { contextTokens: 4096 });
  const passages = server.requests.map(({ prompt }) => passageOf(prompt));
  expect(
    SENTENCES.filter((sentence) => !passages.some((passage) => passage.includes(sentence))),
  ).toEqual([]);
  expect([passages.join('').length > LONG.length, server.mostAtOnce]).toEqual([true, 2]);
});

it('stops within its budget, and pays for no answer twice when it goes on', async () => {
  const { server, read } = await setUp(() => ({}));
  const stopped = await read(LONG, { budgetTokens: 6_000, contextTokens: 8_192 });
  expect([stopped.errorCode, stopped.usage.calls]).toEqual(['BUDGET_SPENT', 1]);
  expect(await read(LONG, { contextTokens: 8_192 })).toMatchObject({
    status: 'DONE',
    usage: { cachedCalls: 1 },
  });
  expect(new Set(server.requests.map(({ prompt }) => prompt)).size).toBe(server.requests.length);
});

it('pays only for the chapter that a new draft changed', async () => {
  const { read, labels } = await setUp(faithful);
  await read(BOOK);
  expect(
    await read(BOOK.replace(QUOTES[1], 'Nothing happened.'), {}, { revise: true }),
  ).toMatchObject({ usage: { calls: 1 }, revision: { changed: [{ added: 0, removed: 1 }] } });
  expect(await labels()).toEqual(['Sworn Allies', 'Reconciliation']);
});

it('lists a chapter that an older template read, and renews it', async () => {
  const { api, read } = await setUp(faithful);
  await read(BOOK);
  await api.service.ledgers.write(api.story, (draft) =>
    draft.add([{ ...draft.ledger.modelReadings[1], templateVersion: 0 }]),
  );
  expect(await api.read('outdatedChapters { number }')).toEqual({
    outdatedChapters: [{ number: 2 }],
  });
  await read(BOOK);
  expect(await api.read('outdatedChapters { number } interactions { totalCount }')).toEqual({
    outdatedChapters: [],
    interactions: { totalCount: 3 },
  });
});

it('purges the cached answer with its interaction', async () => {
  const { api, read } = await setUp(faithful);
  await read(BOOK);
  await api.mutate('purgeInteraction', {
    interaction: (await api.pair('latest { key }')).latest.key,
  });
  const [{ entries }] = await api.service.store.read([{ story: api.story }]);
  expect(
    entries
      .filter(({ type }) => type === 'answer')
      .map(({ text }) => LABELS.find((label) => text.includes(label))),
  ).toEqual(LABELS.slice(0, 2));
});

it('keeps nothing of a purged claim in the line about its repeat', async () => {
  const { api, read } = await setUp(() => ({ interactions: [claim(), claim()] }));
  await read(ONE);
  await api.mutate('purgeInteraction', {
    interaction: (await api.pair('latest { key }')).latest.key,
  });
  const stored = JSON.stringify(await api.service.store.read([{ story: api.story }]));
  expect([stored.includes('It repeats another'), stored.includes(LABELS[0])]).toEqual([
    true,
    false,
  ]);
});

it('asks for roles and actions only from the passage that tells of a crime', async () => {
  const { server, api, read } = await setUp((prompt) => {
    if (!passageOf(prompt).includes(QUOTES[1])) return {};
    return prompt.includes('- hasCrime')
      ? { hasCrime: true }
      : { roles: [{ name: 'Mara', role: 'BETRAYER' }] };
  });
  await read(BOOK);
  expect(
    server.requests.map(({ prompt, response_format }) => [
      prompt.includes('KILLER'),
      'roles' in response_format.json_schema.schema.properties,
    ]),
  ).toEqual([false, false, true, true].map((asks) => [asks, asks]));
  const rolesAt = async (chapter) =>
    (await api.read('character(name: "Mara") { roles }', { chapter })).character?.roles;
  expect([await rolesAt(1), await rolesAt(2)]).toEqual([undefined, ['BETRAYER']]);
});

it('shows a repair only the text around the rejected quote', async () => {
  const { server, read } = await setUp((_, call) =>
    call === 1 ? { interactions: [claim({ quote: 'The bell tolled for the 200th time.' })] } : {},
  );
  await read(LONG);
  const shown = passageOf(server.requests[1].prompt);
  expect([shown.includes(SENTENCES[200]), shown.length < LONG.length / 10]).toEqual([true, true]);
});

it('keeps any number of claims from a short chapter', async () => {
  const names = [...'ABCDEFGHIJKLMNOPQRST'].map((letter) => `${letter}ora`);
  const quotes = names.map((name) => `Mara hid ${name}.`);
  const { server, read, labels } = await setUp(() => ({
    interactions: names.map((target, index) => claim({ target, quote: quotes[index] })),
  }));
  await read(`Chapter 1\n\n${quotes.join(' ')} ${FILLER}`);
  expect(await labels()).toHaveLength(20);
  expect(JSON.stringify(server.requests[0].response_format)).not.toMatch(/maxItems|maxLength/);
});
