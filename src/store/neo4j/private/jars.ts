import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cacheFolder, fillAtomically, removeFolder } from '../../../platform/cache-folder.js';
import { failureIn, outputOf, run } from './run-program.js';
import { OTHER_WAYS, unavailable } from './unavailable.js';

const NEO4J_VERSION = '5.26.30';
const BROWSER_VERSION = '5.24.0';
const FETCH_TIMEOUT_MS = 30 * 60_000;

const POM = `<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>storygraph</groupId>
  <artifactId>private-neo4j</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.neo4j</groupId>
      <artifactId>neo4j</artifactId>
      <version>${NEO4J_VERSION}</version>
    </dependency>
    <dependency>
      <groupId>org.neo4j.client</groupId>
      <artifactId>neo4j-browser</artifactId>
      <version>${BROWSER_VERSION}</version>
    </dependency>
  </dependencies>
</project>
`;

/** Neo4j's class path. Neo4j is GPL, so it is fetched at first use and never shipped. */
export async function fetchJars(onProgress?: (message: string) => void): Promise<string> {
  const folder = join(cacheFolder(), 'neo4j', `${NEO4J_VERSION}-browser-${BROWSER_VERSION}`);
  if (!existsSync(join(folder, 'lib'))) {
    await requireMaven();
    onProgress?.(`Fetching Neo4j ${NEO4J_VERSION} (140 MB, once) into ${folder}`);
    // Another process may have filled the folder while Maven was being checked.
    if (!existsSync(join(folder, 'lib'))) await removeFolder(folder);
    await fillAtomically(folder, copyDependencies);
  }
  return join(folder, 'lib', '*');
}

function maven(args: readonly string[], cwd?: string): Promise<unknown> {
  // On Windows mvn is a batch file. No argument holds a path, so none needs quoting.
  const shell = process.platform === 'win32';
  return run('mvn', ['--batch-mode', '--quiet', ...args], {
    cwd,
    shell,
    timeout: FETCH_TIMEOUT_MS,
  });
}

async function requireMaven(): Promise<void> {
  await maven(['--version']).catch((error: unknown) => {
    throw unavailable(
      `A private Neo4j is fetched with Maven, and \`mvn\` did not run (${outputOf(error)}). ` +
        'Install it (`apt install maven`, `brew install maven` or https://maven.apache.org). ' +
        OTHER_WAYS,
      error,
    );
  });
}

async function copyDependencies(staging: string): Promise<void> {
  await writeFile(join(staging, 'pom.xml'), POM);
  await maven(
    [
      'dependency:copy-dependencies',
      '-DoutputDirectory=lib',
      '-DincludeScope=runtime',
      // Two runs of Maven 3.8 can damage a local repository that they share.
      '-Dmaven.repo.local=repository',
      '--strict-checksums',
    ],
    staging,
  ).catch((error: unknown) => {
    throw unavailable(
      `Maven could not fetch Neo4j:\n${failureIn(outputOf(error))}\n` +
        `Check the network and Maven's proxy settings, then try again. ${OTHER_WAYS}`,
      error,
    );
  });
  await removeFolder(join(staging, 'repository'));
}
