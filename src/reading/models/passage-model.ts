import { spawn, type ChildProcess } from 'node:child_process';
import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import { holdParent } from '../../platform/hold-parent.js';
import { packagePath } from '../../platform/package-path.js';
import type { CueVerdict, MarkedScene } from '../doc/cue.js';
import type { Verdict } from '../doc/passage.js';
import type { MarkedStretch, StretchVerdict } from '../doc/stretch.js';

/** Fewer than this are not worth starting another process for. */
const PASSAGES_PER_PROCESS = 40;
const SCENES_PER_PROCESS = 30;
const STRETCHES_PER_PROCESS = 3;
const [VERDICTS_KEPT, SCENES_KEPT] = [10_000, 1_000];
const MOST_PROCESSES = Math.min(4, availableParallelism());

export type Question = string | MarkedScene | MarkedStretch;

/** Shares passages and scenes among processes. So small a model gains little from threads within one. */
export class PassageModel {
  private readonly processes = Array.from({ length: MOST_PROCESSES }, () => new ModelProcess());

  /** A new draft is mostly the old one, and a book says "Yes," many times. */
  private readonly verdicts = new LRUCache<string, Verdict>({ max: VERDICTS_KEPT });

  private readonly cues = new LRUCache<string, CueVerdict[]>({ max: SCENES_KEPT });

  /** Undefined where the model does not run. One call at a time. */
  judge(passages: readonly string[]): Promise<Verdict[] | undefined> {
    return this.answer(passages, this.verdicts, PASSAGES_PER_PROCESS);
  }

  findCues(scenes: readonly MarkedScene[]): Promise<CueVerdict[][] | undefined> {
    return this.answer(scenes, this.cues, SCENES_PER_PROCESS);
  }

  findReferents(stretches: readonly MarkedStretch[]): Promise<StretchVerdict[] | undefined> {
    return this.share(stretches, STRETCHES_PER_PROCESS);
  }

  private async answer<Answer extends object>(
    questions: readonly Question[],
    kept: LRUCache<string, Answer>,
    least: number,
  ): Promise<Answer[] | undefined> {
    const keys = questions.map((question) => JSON.stringify(question));
    const own = new Map(keys.map((key) => [key, kept.get(key)]));
    const unknown = [...own.keys()].filter((key) => !own.get(key));
    const found = await this.share<Answer>(
      unknown.map((key) => JSON.parse(key) as Question),
      least,
    );
    found?.forEach((answer, index) => {
      own.set(unknown[index]!, answer);
      kept.set(unknown[index]!, answer);
    });
    return found && keys.map((key) => own.get(key)!);
  }

  private async share<Answer>(
    questions: readonly Question[],
    least: number,
  ): Promise<Answer[] | undefined> {
    const busy = this.processes.slice(0, Math.ceil(questions.length / least));
    const share = Math.ceil(questions.length / busy.length);
    const parts = await Promise.all(
      busy.map((one, index) =>
        one.ask<Answer>(questions.slice(index * share, (index + 1) * share)),
      ),
    );
    return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
  }
}

/** It starts at first use, and ends with this thread. */
class ModelProcess {
  private child: ChildProcess | undefined;

  async ask<Answer>(questions: readonly Question[]): Promise<Answer[] | undefined> {
    const child = (this.child ??= this.start());
    holdParent(child, true);
    // A message is only lost when the child has died, which its exit tells.
    child.send(questions, () => undefined);
    for await (const [answers] of on(child, 'message', { close: ['exit'] })) {
      holdParent(child, false);
      return answers as Answer[];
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
