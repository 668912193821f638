import type { Command } from './command.js';
import { MAX_CHAPTER } from '../../../domain/time.js';
import { wholeNumber } from './parsers.js';
import { jsonOption, storyOption } from './story-options.js';

export function addCorrections(program: Command): void {
  program
    .command('corrections')
    .description('list the corrections and the changes of the text, newest first')
    .addOption(storyOption())
    .addOption(jsonOption())
    .examples('corrections --story novel')
    .runs(() => import('../commands/corrections.js'), 'corrections');

  program
    .command('undo')
    .description('take back a correction, a new draft, a chapter or a book')
    .argument('[key]', 'as `corrections` lists it (default: your latest)')
    .addOption(storyOption())
    .examples('undo --story novel')
    .runs(() => import('../commands/corrections.js'), 'undo');

  program
    .command('delete-chapter')
    .description('take a chapter out, and move the later ones down')
    .argument('<number>', 'the chapter', wholeNumber(0, MAX_CHAPTER))
    .addOption(storyOption())
    .examples('delete-chapter 7 --story novel')
    .runs(() => import('../commands/corrections.js'), 'deleteChapter');
}
