import { readdir, readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { packagePath } from '../../platform/package-path.js';
import type { BuildReport, ReportRequest, SendQuery } from './contract.js';

/** A report's files by path, with its styles and font if it is a site. */
export async function reportFiles(
  send: SendQuery,
  request: ReportRequest,
): Promise<Map<string, string | Buffer>> {
  // Bundled from src/clients/web/report, since it shares its components with the explorer.
  const folder = packagePath('dist/clients/web/report');
  const { buildReport } = (await import(pathToFileURL(`${folder}/build-report.js`).href)) as {
    buildReport: BuildReport;
  };
  const files = new Map<string, string | Buffer>(await buildReport(send, request));
  if (request.format === 'html') {
    for (const name of await readdir(`${folder}/assets`))
      files.set(`assets/${name}`, await readFile(`${folder}/assets/${name}`));
  }
  return files;
}
