const EXIT_CODE_OF_CTRL_C = 130;

/** Aborts at the first SIGINT or SIGTERM, so that a command can close what it opened. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  let firstAt = 0;
  const onSignal = () => {
    firstAt ||= Date.now();
    // npm passes a Ctrl-C on as well, so a second signal at once is an echo and not impatience.
    if (Date.now() - firstAt > 1_000) process.exit(EXIT_CODE_OF_CTRL_C);
    controller.abort();
  };
  process.on('SIGINT', onSignal).on('SIGTERM', onSignal);
  return controller.signal;
}

export function markInterrupted(): void {
  process.exitCode = EXIT_CODE_OF_CTRL_C;
}

export function untilAborted(signal: AbortSignal): Promise<void> {
  return new Promise((resolve) =>
    signal.aborted ? resolve() : signal.addEventListener('abort', () => resolve()),
  );
}
