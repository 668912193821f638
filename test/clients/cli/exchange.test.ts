import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useCli } from '../../support/cli.js';

const cli = useCli({ STORYGRAPH_MODEL_FOLDER: 'no-model' });
const write = (name, text) => writeFileSync(join(cli.folder, name), text);

it('imports tables, and carries the story to another store in a gzipped export', async () => {
  write('mill-edges.csv', 'Source,Target\nM,T');
  write('mill-nodes.csv', 'Id,Label\nM,Mara\nT,Tobin');
  expect(await cli.run('import', 'mill-edges.csv', 'mill-nodes.csv')).toMatchObject({
    code: 0,
    stdout: 'Imported 2 subjects and 1 interaction into "mill".\n',
  });
  await cli.run('export', '--out', 'backup.jsonl.gz');
  await cli.run('import', 'backup.jsonl.gz', '--data', 'other');
  const { stdout } = await cli.run(
    'export',
    '--story',
    'mill',
    '--format',
    'csv',
    '--data',
    'other',
  );
  expect(stdout).toContain('\r\nMara,Tobin,Linked,');
});

it('names a bad row, and leaves the last backup alone when an export fails', async () => {
  write('a.csv', 'Source,Target\nMara,Tobin\nMara,');
  write('backup.jsonl', 'precious');
  expect(await cli.run('import', 'a.csv')).toMatchObject({
    code: 1,
    stderr: 'storygraph: Nothing was imported.\na.csv:3: The row has no target.\n',
  });
  expect(await cli.run('export', '--story', 'a', '--out', 'backup.jsonl')).toMatchObject({
    code: 1,
    stderr: 'storygraph: There is no story "a". There are no stories yet.\n',
  });
  expect(readFileSync(join(cli.folder, 'backup.jsonl'), 'utf8')).toBe('precious');
  expect(readdirSync(cli.folder).sort()).toEqual(['.storygraph', 'a.csv', 'backup.jsonl']);
});
