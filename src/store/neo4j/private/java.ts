import { delimiter, join } from 'node:path';
import { run } from './run-program.js';
import { OTHER_WAYS, unavailable } from './unavailable.js';

/** The releases that Neo4j 5.26 supports. */
const SUPPORTED_RELEASES = [17, 21];
const VERSION_TIMEOUT_MS = 30_000;

/** The first supported `java` in JAVA_HOME or on PATH. */
export async function findJava(): Promise<string> {
  const { JAVA_HOME, PATH = '' } = process.env;
  const folders = [JAVA_HOME && join(JAVA_HOME, 'bin'), ...PATH.split(delimiter)];
  const unsupported = new Set<number>();
  for (const folder of new Set(folders)) {
    if (!folder) continue;
    const java = join(folder, 'java');
    const release = await releaseOf(java);
    if (release === null) continue;
    if (SUPPORTED_RELEASES.includes(release)) return java;
    unsupported.add(release);
  }
  const found = unsupported.size > 0 ? `only Java ${[...unsupported].join(' and ')}` : 'no Java';
  throw unavailable(
    `A private Neo4j needs Java ${SUPPORTED_RELEASES.join(' or ')}, and JAVA_HOME and PATH have ` +
      `${found}. Install it (\`apt install openjdk-17-jre-headless\`, \`brew install openjdk@21\` ` +
      `or https://adoptium.net) and point JAVA_HOME at it. ${OTHER_WAYS}`,
  );
}

async function releaseOf(java: string): Promise<number | null> {
  try {
    const { stderr } = await run(java, ['-version'], { timeout: VERSION_TIMEOUT_MS });
    // Java 8 calls itself 1.8.
    const release = /version "(?:1\.)?(\d+)/.exec(stderr)?.[1];
    return release ? Number(release) : null;
  } catch {
    return null;
  }
}
