import { EmbeddedStore } from '../../src/store/embedded/embedded-store.js';
import { startApi } from '../support/api.js';

it.each([
  ['SIBLING', 'Sisters, by inference', 'sister', 'sister'],
  ['SIBLING', 'Sister and brother', 'sister', 'brother'],
  ['AUNT_OR_UNCLE', 'Aunt', 'aunt', 'niece or nephew'],
  ['PARENT', 'Mother of his rival', 'parent', 'child'],
  ['IN_LAW', 'Sisters', 'in-law', 'in-law'],
  [null, 'Sisters', null, null],
])('words the tie %s under the label %j as %s and %s', async (tie, label, own, other) => {
  const api = await startApi(new EmbeddedStore(':memory:'));
  await api.record({ tie, label }, { label: 'Brothers' });
  expect(await api.pair('tieWord reverse { tieWord }')).toEqual({
    tieWord: own,
    reverse: { tieWord: other },
  });
  await api.close();
});

it("shows the story's own word, until the tie is amended", async () => {
  const api = await startApi(new EmbeddedStore(':memory:'));
  const [key] = await api.record({ tie: 'EMPLOYER', tieWord: 'liege' });
  expect(await api.pair('tieWord reverse { tieWord } latest { tieWord }')).toEqual({
    tieWord: 'liege',
    reverse: { tieWord: 'employee' },
    latest: { tieWord: 'liege' },
  });
  await api.mutate('amendInteraction', { interaction: key, tie: 'MENTOR' });
  expect(await api.pair('tieWord')).toEqual({ tieWord: 'mentor' });
  expect(
    await api.refusals('amendInteraction', { interaction: key, tie: null, tieWord: 'liege' }),
  ).toEqual(['INVALID_INPUT at tieWord']);
  await api.close();
});
