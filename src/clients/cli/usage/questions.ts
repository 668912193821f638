import { Option } from 'commander';
import type { SearchOptions } from '../commands/search.js';
import type { QuestionOptions } from '../common-options.js';
import type { Command } from './command.js';
import { wholeNumber } from './parsers.js';
import { asOfOption, jsonOption, storyOption } from './story-options.js';

const NAME = 'a name, an alias, or a part that only one name has';

const limitOption = (meaning: string) =>
  new Option('--limit <count>', meaning).argParser(wholeNumber(1, 500));

function question(program: Command, name: string, limit: Option): Command {
  return program
    .command(name)
    .addOption(storyOption())
    .addOption(asOfOption())
    .option('--known-by <name>', 'only what this character knows')
    .addOption(limit)
    .addOption(jsonOption());
}

export function addQuestions(program: Command): void {
  program
    .command('stories')
    .description('list the stories')
    .addOption(jsonOption())
    .examples('stories', 'stories --url http://127.0.0.1:4000 --json')
    .runs(() => import('../commands/stories.js'), 'stories');

  question(program, 'history', limitOption('only the latest (default: all)'))
    .description('show what passed between two, or between one and anyone, with the quotes')
    .argument('<name>', NAME)
    .argument('[other]', 'the same')
    .examples('history Davy Lucian --story example', 'history Davy --as-of 3')
    .action(async (name: string, other: string | undefined, options: QuestionOptions) =>
      (await import('../commands/history.js')).history([name, other ?? []].flat(), options),
    );

  question(program, 'strength', limitOption('how many steps or relationships').default(20))
    .description('show how two feel about each other and why, or how one feels about everyone')
    .argument('<name>', NAME)
    .argument('[other]', 'the same')
    .examples('strength Davy Lucian --story example', 'strength Davy --as-of "day 30"')
    .runs(() => import('../commands/strength.js'), 'strength');

  question(program, 'search', limitOption('how many of each to show').default(5))
    .description('find passages, interactions and events by meaning')
    .argument('<words...>', 'a question, or a few words')
    .option('--involving <name>', 'only those of this subject')
    .examples(
      'search "Who betrayed a friend?" --story example',
      'search a quarrel --involving Davy --as-of 3',
    )
    .action(async (words: string[], options: SearchOptions) =>
      (await import('../commands/search.js')).search(words.join(' '), options),
    );
}
