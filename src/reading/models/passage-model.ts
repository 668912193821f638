import { spawn, type ChildProcess } from 'node:child_process';
import { on } from 'node:events';
import { packagePath } from '../../platform/package-path.js';
import type { Verdict } from '../doc/passage.js';

/** Runs the passage model in a child process, which starts at first use and ends with this thread. */
export class PassageModel {
  private child: ChildProcess | undefined;

  /** Undefined where the model does not run. One call at a time. */
  async judge(passages: readonly string[]): Promise<Verdict[] | undefined> {
    const child = (this.child ??= this.start());
    child.ref();
    child.channel?.ref();
    // A message is only lost when the child has died, which its exit tells.
    child.send(passages, () => undefined);
    for await (const [verdicts] of on(child, 'message', { close: ['exit'] })) {
      child.unref();
      child.channel?.unref();
      return verdicts as Verdict[];
    }
    return undefined;
  }

  private start(): ChildProcess {
    return spawn(process.execPath, [packagePath('dist/reading/models/passage-process.js')], {
      // A process group of its own keeps the terminal's Ctrl-C from it while the parent drains.
      detached: true,
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      windowsHide: true,
    }).once('exit', () => (this.child = undefined));
  }
}
