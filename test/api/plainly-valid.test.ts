import 'reflect-metadata';
import { validateSync } from 'class-validator';
import fc from 'fast-check';
import { CharacterInput, IngestInput } from '../../src/api/inputs/ingest.input.js';
import { EvidenceInput, InteractionInput } from '../../src/api/inputs/interaction.input.js';
import { isPlainlyValid } from '../../src/api/plainly-valid.js';

const mostly = (good, ...bad) =>
  fc.oneof({ weight: 15, arbitrary: fc.constant(good) }, fc.constantFrom(null, undefined, ...bad));
const instanceOf = (type, fields) => fc.record(fields).map((own) => Object.assign(new type(), own));
const some = (item) => fc.array(item, { maxLength: 2 });

const name = mostly('Mara', '', ' ', 'M'.repeat(201));
const names = mostly(['ally'], [], ['ally', ' '], Array(101).fill('ally'));
const chapter = mostly(3, -1, 2 ** 30);
const inputs = instanceOf(IngestInput, {
  story: mostly('demo', 'de\0mo', ''),
  characters: some(instanceOf(CharacterInput, { name, aliases: names, roles: names })),
  interactions: some(
    instanceOf(InteractionInput, {
      source: name,
      confidence: mostly(0.5, 0, 1.1, NaN),
      tags: names,
      evidence: instanceOf(EvidenceInput, { quote: name, chapter }),
    }),
  ),
});

it('passes exactly what class-validator does, through nested, listed and inherited rules', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(inputs, (input) => {
      const isValid = validateSync(input, { skipMissingProperties: true }).length === 0;
      verdicts.add(isValid);
      expect(isPlainlyValid(input)).toBe(isValid);
    }),
    { seed: 1, numRuns: 1_000 },
  );
  expect(verdicts).toEqual(new Set([true, false]));
});
