import { Writable } from 'node:stream';
import { SingleBar } from 'cli-progress';

let showing: { label: string; bar: SingleBar } | undefined;

export function endProgress(): void {
  showing?.bar.stop();
  showing = undefined;
}

/** Away from a terminal the bar is drawn by the clock, and a slow model would fill a log with one line. */
function changedLines(): Writable {
  let last = '';
  return new Writable({
    write(chunk, _, done) {
      const line = String(chunk).trim();
      if (line && line !== last) process.stderr.write(`${(last = line)}\n`);
      done();
    },
  });
}

/**
 * Shows one bar at a time on standard error; a new label takes the line over. Away from a terminal
 * it prints a line every few seconds, if there is news.
 */
export function showProgress(label: string, done: number, total: number, unit: string): void {
  if (showing?.label !== label) {
    endProgress();
    const bar = new SingleBar({
      format: `${label} {bar} {value}/{total} ${unit}`,
      barCompleteChar: '█',
      barIncompleteChar: '░',
      barsize: 30,
      linewrap: true,
      stream: process.stderr.isTTY ? process.stderr : changedLines(),
      noTTYOutput: true,
      notTTYSchedule: 5_000,
    });
    bar.start(total, done);
    showing = { label, bar };
  }
  showing.bar.setTotal(total);
  showing.bar.update(done);
}

const DOWNLOADING = 'Fetching the embedding model';

export function isDownloading(): boolean {
  return showing?.label === DOWNLOADING;
}

export function showDownload({
  loadedBytes,
  totalBytes,
}: {
  loadedBytes: number;
  totalBytes: number;
}): void {
  const [loaded, total] = [loadedBytes, totalBytes].map((bytes) => Math.round(bytes / 1e6)) as [
    number,
    number,
  ];
  if (total > 0 && (isDownloading() || loadedBytes < totalBytes))
    showProgress(DOWNLOADING, loaded, total, 'MB');
  if (isDownloading() && loadedBytes === totalBytes) endProgress();
}
