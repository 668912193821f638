import { runCommand } from '../../src/clients/cli/program.js';
import { setEnvironment } from './environment.js';

const SIGNALS = ['SIGINT', 'SIGTERM'];

/** Runs a command as its own process would, without the second that starting one takes. */
export async function runInProcess(args, { cwd, env }) {
  const before = { cwd: process.cwd(), env: { ...process.env } };
  const listeners = SIGNALS.flatMap((signal) => process.listeners(signal));
  const result = { code: undefined, stdout: '', stderr: '' };
  const capture = (stream) =>
    jest.spyOn(process[stream], 'write').mockImplementation((text, done) => {
      if (result.code === undefined) result[stream] += text;
      if (typeof done === 'function') done();
      return true;
    });
  const exit = jest.spyOn(process, 'exit').mockImplementation((code) => {
    result.code = code;
    throw new Error('The command has exited.');
  });
  const spies = [capture('stdout'), capture('stderr'), exit];
  process.chdir(cwd);
  setEnvironment(env);
  try {
    await runCommand(args);
    return { ...result, code: result.code ?? process.exitCode ?? 0 };
  } finally {
    for (const spy of spies) spy.mockRestore();
    for (const signal of SIGNALS)
      for (const added of process.listeners(signal).filter((one) => !listeners.includes(one)))
        process.off(signal, added);
    process.exitCode = undefined;
    process.chdir(before.cwd);
    setEnvironment(before.env);
  }
}
