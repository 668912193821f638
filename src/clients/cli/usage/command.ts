import { Command as Base } from 'commander';

export class Command extends Base {
  override createCommand(name?: string): Command {
    return new Command(name);
  }

  /** Ends the help with these command lines. */
  examples(...lines: string[]): this {
    const shown = lines.map((line) => `\n  storygraph ${line}`).join('');
    return this.addHelpText('after', `\nExamples:${shown}`);
  }
}
