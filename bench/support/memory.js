import { execFileSync } from 'node:child_process';

/** The resident megabytes of a process, alone and with its children. */
export function megabytesOf(pid) {
  const rows = String(execFileSync('ps', ['-e', '-o', 'pid=,ppid=,rss=']))
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const total = (some) => some.reduce((sum, [, , kilobytes]) => sum + kilobytes / 1_024, 0);
  const own = total(rows.filter(([id]) => id === pid));
  return { own, all: own + total(rows.filter(([, parent]) => parent === pid)) };
}

/** From a service's `/metrics`. */
export async function metricInMegabytes({ url }, name) {
  const metrics = await (await fetch(new URL('/metrics', url))).text();
  return new RegExp(`^${name} (\\d+)`, 'm').exec(metrics)[1] / 2 ** 20;
}

export async function sampledWhile(sample, everyMs, work) {
  const samples = [];
  const timer = setInterval(() => samples.push(sample()), everyMs);
  await work.finally(() => clearInterval(timer));
  return Promise.all(samples);
}
