import { eventually } from '../../support/api.js';
import { describeWithBrowser } from '../../support/browser.js';
import { chatServer } from '../../support/chat-server.js';
import { readText } from '../../support/reading.js';
import { useExplorer } from './explorer-page.js';

describeWithBrowser('correcting in the explorer', () => {
  const ui = useExplorer();
  const onTheMap = (check) => eventually(async () => check(expect(Object.keys(await ui.names()))));

  it('merges two characters, undoes that, and renames one', async () => {
    await ui.serve();
    await ui.openAsAuthor({ who: 'Maud' });
    await ui.button('Merge').click();
    await ui.page.getByLabel('is the same as').selectOption({ label: 'Ida Penhallow' });
    await ui.button('Make them one').click();
    await onTheMap((names) => names.not.toContain('Maud Trewin'));
    expect(await ui.api.read('character(name: "Maud") { name }')).toEqual({
      character: { name: 'Ida Penhallow' },
    });
    await ui.button('Undo').click();
    await onTheMap((names) => names.toContain('Maud Trewin'));
    await ui.settled();

    await ui.button('Rename').click();
    await ui.page.getByLabel('New name').fill('Maud Ferry');
    await ui.page.keyboard.press('Enter');
    await onTheMap((names) => names.toContain('Maud Ferry'));
  });

  it('asks from which chapter a reader knows a merge or a name, and takes the latest', async () => {
    await ui.serve();
    await ui.openAsAuthor({ who: 'Maud' });
    const nameIn = async (chapter) =>
      (await ui.api.read('character(name: "Maud") { name }', { chapter })).character.name;
    await ui.button('Rename').click();
    await ui.page.getByLabel('New name').fill('Maud the Smuggler');
    await ui.button('Save the name').click();
    await ui.see('Renamed to');
    expect([await nameIn(5), await nameIn(6)]).toEqual(['Maud Trewin', 'Maud the Smuggler']);
    await ui.settled();

    await ui.button('Merge').click();
    await ui.page.getByLabel('is the same as').selectOption({ label: 'Ida Penhallow' });
    await ui.page.getByLabel('From which chapter does a reader know this?').selectOption('0');
    await ui.button('Make them one').click();
    await ui.see('is now Ida Penhallow');
    expect(await nameIn(5)).toBe('Ida Penhallow');
  });

  it('retracts one claim for two taps, though the next moves under the pointer', async () => {
    await ui.serve();
    ui.api.story = 'taps';
    await ui.api.record(...['First', 'Second', 'Third'].map((word) => ({ label: `${word} Oath` })));
    await ui.visit('?story=taps&who=Mara&with=Tobin');
    await ui.page.clock.install();
    await ui.button('Retract').first().scrollIntoViewIfNeeded();
    const { x, y } = await ui.button('Retract').first().boundingBox();
    const retractions = [];
    ui.page.on('request', (request) => {
      if (request.postData()?.includes('retractInteraction')) retractions.push(request);
    });
    await ui.page.clock.pauseAt(Date.now() + 60_000);
    const tapUntil = async (left) => {
      await ui.page.mouse.click(x + 5, y + 5);
      await eventually(async () => {
        await ui.page.clock.runFor(20);
        expect(await ui.page.locator('.entry').count()).toBe(left);
      });
    };
    await tapUntil(2);
    await tapUntil(2);
    await ui.page.clock.runFor(2000);
    await tapUntil(1);
    expect(retractions).toHaveLength(2);
    expect((await ui.api.read('corrections { totalCount }')).corrections.totalCount).toBe(2);
  });

  it('amends only what was changed, keeps a refused form, retracts, and undoes from the list', async () => {
    await ui.serve();
    await ui.openAsAuthor({ who: 'Ida', with: 'Maud' });
    const stored = async () =>
      (
        await ui.api.pair(
          'history { nodes { label attitude { value } proximity { value } } }',
          null,
          'Ida',
          'Maud',
        )
      )?.history.nodes;
    await ui.button('Amend').click();
    await ui.page.getByLabel('Attitude').selectOption('hostile');
    await ui.page.getByLabel('Label').fill('positive');
    await ui.button('Save').click();
    expect(await ui.page.getByRole('alert').innerText()).toContain('positive');
    await ui.page.getByLabel('Label').fill('A Grudging Ferry');
    await ui.button('Save').click();
    await ui.see('Amended.');
    const amended = [
      { label: 'A Grudging Ferry', attitude: { value: 1 }, proximity: { value: 3 } },
    ];
    expect(await stored()).toEqual(amended);

    await ui.button('Retract').click();
    await ui.see('Nothing has passed between these two');
    await ui.link('Correct').click();
    await ui.page.locator('.panel').getByRole('button', { name: 'Undo' }).first().click();
    await ui.see('Undone.');
    expect(await stored()).toEqual(amended);
  });

  it('reads a pasted chapter, which the slider then reaches', async () => {
    await ui.serve();
    await ui.openAsAuthor({ tab: 'correct' });
    await ui.page
      .getByLabel('Its text')
      .fill('Maud Trewin hated Jory Nance. Jory Nance feared Maud Trewin.');
    await ui.button('Read the chapter').click();
    await ui.page.locator('.slider').getByText('Chapter 7').waitFor();
    await ui.see(/^It is read\./);
    expect((await ui.api.read('chapter(number: 7) { text }')).chapter.text).toContain('hated Jory');
  });

  describe('with a model', () => {
    const quote = 'Mara swore to stand by Tobin.';
    const text = `Chapter 1\n\n${quote} ${'The rain kept on. '.repeat(12)}`;
    const answer = { characters: [{ name: 'Mara', aliases: [], description: 'Keeps her word.' }] };
    async function serve() {
      const server = await chatServer(ui.sandbox, () => answer);
      await ui.serve({ llm: { baseUrl: server.baseUrl, model: 'test-model' } });
      return server;
    }

    it('offers it for a new book, with the estimate, and sends nothing before the choice', async () => {
      const server = await serve();
      await ui.visit();
      await ui.page
        .getByLabel('Choose a file')
        .setInputFiles({ name: 'oath.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
      await ui.see(/in about 1 call, with [\d,]+ tokens in and \d+ out/);
      expect(server.requests).toEqual([]);
      await ui.button('Read with test-model').click();
      await ui.see('Read 1 chapter.');
      expect(server.requests).toHaveLength(1);
    });

    it('offers to read a locally read book again, and then describes its characters', async () => {
      await serve();
      ui.api.story = 'oath';
      await readText(ui.api, text);
      await ui.visit('?story=oath');
      await ui.button('I am the author').click();
      await ui.button('Read again with a model').click();
      await ui.button('Start reading').click();
      await ui.see('Read 1 chapter.');
      await eventually(async () =>
        expect(await ui.button('Read again with a model').count()).toBe(0),
      );
      await ui.visit('?story=oath&who=Mara');
      await ui.see('Keeps her word.');
    });
  });

  it("follows an assistant's reading", async () => {
    await ui.serve();
    await ui.api.mutate('readAgain', { llm: { agent: true } });
    await ui.openAsAuthor();
    await ui.see('Your assistant has read 0 of 6 chapters.');
    const { nextPassage } = await ui.api.ask(`{ nextPassage(story: "${ui.api.story}") { id } }`);
    await ui.api.mutate('submitReading', { passage: nextPassage.id, answer: '{"ties":[]}' });
    await ui.see('Your assistant has read 1 of 6 chapters.');
  });

  it('accepts one waiting claim, and dismisses another', async () => {
    const quote = 'Mara swore to stand by Tobin.';
    const interactions = ['Sworn Allies', 'False Oath'].map((label, index) => ({
      ...{
        quote,
        label,
        source: 'Mara',
        target: 'Tobin',
        reasoning: 'It says so.',
        context: 'In town.',
      },
      ...{ tie: null, attitude: 5 - 3 * index, proximity: 4, mutual: false, confidence: 'low' },
    }));
    const { baseUrl } = await chatServer(ui.sandbox, () => ({ interactions }));
    await ui.serve({ llm: { baseUrl, model: 'test-model' } });
    ui.api.story = 'doubtful';
    await readText(ui.api, `Chapter 1\n\n${quote} ${'The rain kept on. '.repeat(12)}`, { llm: {} });
    await ui.visit('?story=doubtful&tab=correct');
    await ui.button('I am the author').click();
    for (const [label, name] of [
      ['Sworn Allies', 'Accept'],
      ['False Oath', 'Dismiss'],
    ])
      await ui.page.locator('.entry', { hasText: label }).getByRole('button', { name }).click();
    await ui.see('Waiting claims (0)');
    expect(await ui.api.read('interactions { nodes { label } }')).toEqual({
      interactions: { nodes: [{ label: 'Sworn Allies' }] },
    });
  });
});
