import fc from 'fast-check';
import { interaction } from './api.js';

const name = fc.constantFrom('Mara', 'Tobin', 'Ode', 'Wren');
const level = fc.option(fc.integer({ min: 1, max: 5 }));
const tie = fc.constantFrom('FRIEND', 'PARENT', 'ENEMY');
const at = fc.option(
  fc.oneof(
    fc.record({ chapter: fc.integer({ min: 1, max: 4 }) }),
    fc.record({ day: fc.integer({ min: -5, max: 60 }) }),
  ),
);
const evidence = fc.record({
  quote: fc.constantFrom('It rained.', 'She left.'),
  chapter: fc.option(fc.integer({ min: 1, max: 3 })),
});
const label = fc.constantFrom('Old Grudge', 'New Pact', 'Shared Loaf');
const details = fc.record({
  source: name,
  target: name,
  label,
  attitude: level,
  proximity: level,
  tie: fc.option(tie),
  mutual: fc.boolean(),
  at,
  evidence,
});
const write = (mutation, input) =>
  fc.record({ mutation: fc.constant(mutation), input: fc.record(input) });
const ingest = write('ingest', {
  interactions: fc.array(
    details.filter(({ source, target }) => source !== target).map(interaction),
    { minLength: 1, maxLength: 4 },
  ),
});

/** Numbers stand for the nth interaction, event, action or correction so far. */
export const writes = fc.array(
  fc.oneof(
    { arbitrary: ingest, weight: 7 },
    write('ingest', {
      chapters: fc.tuple(
        fc.record({
          number: fc.integer({ min: 1, max: 3 }),
          text: fc.constant('It rained. She left.'),
        }),
      ),
    }),
    write('ingest', {
      characters: fc.tuple(
        fc.record({ name, aliases: fc.constant(['The Stranger']), revealedIn: fc.nat(3) }),
      ),
    }),
    write('amendInteraction', { interaction: fc.nat(), label, attitude: level, target: name }),
    write('amendInteraction', {
      interaction: fc.nat(),
      at,
      evidence,
      knownTo: fc.option(fc.tuple(name)),
    }),
    write('ingest', {
      actions: fc.tuple(
        fc.record({
          actor: name,
          verb: fc.constant('BETRAYED'),
          target: name,
          at: at.filter(Boolean),
        }),
      ),
    }),
    write('retractAction', { action: fc.nat() }),
    write('recordEvents', {
      events: fc.tuple(
        fc.record({
          at,
          reason: label,
          manoeuvre: fc.record({ actor: name, target: name, effect: fc.constant('HELPFUL') }),
        }),
      ),
    }),
    write('retractEvent', { event: fc.nat() }),
    write('configureStory', {
      dimensions: fc.tuple(
        fc.record({
          dimension: fc.constant('PERSONAL'),
          halfLifeDays: fc.integer({ min: 1, max: 40 }),
        }),
      ),
    }),
    write('retractInteraction', { interaction: fc.nat() }),
    write('purgeInteraction', { interaction: fc.nat() }),
    write('endTie', { source: name, target: name, tie, at }),
    write('changeSubjectKind', { subject: name, kind: fc.constantFrom('CONCEPT', 'ENTITY') }),
    write('mergeCharacters', { character: name, into: name, revealedIn: fc.nat(3) }),
    write('splitCharacter', { character: name, names: fc.tuple(name) }),
    write('renameCharacter', { character: name, name: fc.constantFrom('Ash', 'Ode') }),
    write('removeCharacter', { character: name }),
    write('recordEvents', {
      events: fc.tuple(
        fc.record({
          at,
          vote: fc
            .shuffledSubarray(['Mara', 'Tobin', 'Ode', 'Wren'], { minLength: 3 })
            .map(([first, ...oppose]) => ({ topic: 'Land', support: [first], oppose })),
        }),
      ),
    }),
    write('recordEvents', {
      events: fc.tuple(
        fc.record({
          at,
          speech: fc.record({
            speaker: name,
            topic: fc.constant('Land'),
            stance: fc.constant('SUPPORT'),
          }),
        }),
      ),
    }),
    write('undoCorrection', { correction: fc.nat() }),
    write('configureStory', { daysPerChapter: fc.integer({ min: 1, max: 40 }) }),
  ),
  { minLength: 8, maxLength: 20 },
);

const SELECTIONS = {
  ingest: 'interactions { key } actions { key }',
  recordEvents: 'events { key }',
  configureStory: '',
};

/** Makes each write through `attempt`, with the ids that its numbers stand for, and calls `check` after each. */
export async function play(steps, attempt, check = async () => {}) {
  const known = { interaction: ['none'], event: ['none'], action: ['none'], correction: ['none'] };
  for (const { mutation, input: given } of steps) {
    const input = { ...given };
    for (const [field, ids] of Object.entries(known))
      if (field in input) input[field] = ids.at(-1 - (input[field] % Math.max(1, ids.length - 1)));
    const payload = await attempt(mutation, input, SELECTIONS[mutation] ?? 'correction { id }');
    for (const field of ['interaction', 'event', 'action'])
      known[field].push(...(payload[`${field}s`] ?? []).map(({ key }) => key));
    if (payload.correction) known.correction.push(payload.correction.id);
    await check();
  }
}
