import { spawn, type ChildProcess } from 'node:child_process';
import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import { holdParent } from '../../platform/hold-parent.js';
import { packagePath } from '../../platform/package-path.js';
import type { Verdict } from '../doc/passage.js';

/** Fewer than this are not worth starting another process for. */
const PASSAGES_PER_PROCESS = 40;
const VERDICTS_KEPT = 10_000;
const MOST_PROCESSES = Math.min(4, availableParallelism());

/** Shares passages among processes. So small a model gains little from threads within one. */
export class PassageModel {
  private readonly processes = Array.from({ length: MOST_PROCESSES }, () => new ModelProcess());

  /** A new draft is mostly the old one, and a book says "Yes," many times. */
  private readonly verdicts = new LRUCache<string, Verdict>({ max: VERDICTS_KEPT });

  /** Undefined where the model does not run. One call at a time. */
  async judge(passages: readonly string[]): Promise<Verdict[] | undefined> {
    const own = new Map(passages.map((passage) => [passage, this.verdicts.get(passage)]));
    const unknown = [...own.keys()].filter((passage) => !own.get(passage));
    const found = await this.share(unknown);
    found?.forEach((verdict, index) => {
      own.set(unknown[index]!, verdict);
      this.verdicts.set(unknown[index]!, verdict);
    });
    return found && passages.map((passage) => own.get(passage)!);
  }

  private async share(passages: readonly string[]): Promise<Verdict[] | undefined> {
    const busy = this.processes.slice(0, Math.ceil(passages.length / PASSAGES_PER_PROCESS));
    const share = Math.ceil(passages.length / busy.length);
    const parts = await Promise.all(
      busy.map((one, index) => one.judge(passages.slice(index * share, (index + 1) * share))),
    );
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
}

/** It starts at first use, and ends with this thread. */
class ModelProcess {
  private child: ChildProcess | undefined;

  async judge(passages: readonly string[]): Promise<Verdict[] | undefined> {
    const child = (this.child ??= this.start());
    holdParent(child, true);
    // A message is only lost when the child has died, which its exit tells.
    child.send(passages, () => undefined);
    for await (const [verdicts] of on(child, 'message', { close: ['exit'] })) {
      holdParent(child, false);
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
