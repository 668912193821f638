import { Command as Base } from 'commander';

type Action = (...args: never[]) => Promise<void>;

export class Command extends Base {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  /** Ends the help with these command lines. */
  examples(...lines: string[]): this {
    const shown = lines.map((line) => `\n  storygraph ${line}`).join('');
    return this.addHelpText('after', `\nExamples:${shown}`);
  }

  /** Imports the command's module only when it runs, and calls one of its functions. */
  runs<Name extends string>(load: () => Promise<Record<NoInfer<Name>, Action>>, name: Name): this {
    return this.action(async (...args: unknown[]) => (await load())[name](...(args as never[])));
  }
}
