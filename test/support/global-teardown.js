const RULE = '!'.repeat(80);

export default async function tearDown() {
  const { skipped, cleanUps } = globalThis.storyGraphTestRun;
  for (const cleanUp of cleanUps) await cleanUp();
  if (skipped.length === 0) return;

  console.error(`\n${RULE}\n${skipped.join('\n\n')}\n${RULE}\n`);
  if (process.env.CI === 'true') throw new Error('With CI=true, every test must run.');
}
