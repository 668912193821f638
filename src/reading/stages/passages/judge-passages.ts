import { groupBy } from '../../../platform/collections.js';
import { defineStage, type Layers, type Tools } from '../../doc/doc.js';
import type { JudgedPassage } from '../../doc/passage.js';
import type { Text } from '../../doc/text.js';
import { marked } from './marks.js';
import { pairPassages } from './pair-passages.js';

const NO_MODEL = {
  passages: [],
  notices: [
    'The passage model did not run, so the reading has only the feelings and ties that are told in so many words. The model needs macOS, Windows or Linux with glibc (not Alpine).',
  ],
};

async function judgePassages(
  text: Text,
  { judge, onChapter }: Tools,
): Promise<Pick<Layers, 'passages' | 'notices'>> {
  const judged: JudgedPassage[][] = [];
  for (const [chapter, own] of groupBy(
    pairPassages(text),
    ({ tokens }) => tokens[0].sentence.chapter,
  )) {
    const verdicts = await judge(own.map(marked));
    if (!verdicts) return NO_MODEL;
    judged.push(own.map((passage, index) => ({ ...passage, ...verdicts[index]! })));
    onChapter?.(chapter);
  }
  return { passages: judged.flat(), notices: [] };
}

export const passagesStage = defineStage({
  name: 'passages',
  requires: ['text', 'referents'],
  assigns: ['passages', 'notices'],
  run: ({ text }, tools) => (tools ? judgePassages(text, tools) : NO_MODEL),
});
