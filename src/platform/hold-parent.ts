import type { ChildProcess } from 'node:child_process';

/** Whether the child keeps this process alive. An idle one should not. */
export function holdParent(child: ChildProcess, hold: boolean): void {
  for (const handle of [child, child.channel]) {
    if (hold) handle?.ref();
    else handle?.unref();
  }
}
