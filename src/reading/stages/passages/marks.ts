import type { PairPassage } from '../../doc/passage.js';
import type { Person } from '../../doc/person.js';
import type { Speech, Token } from '../../doc/text.js';

/** The passage as the model reads it: without names, and with marks for who is meant and who speaks. */
export function marked({ tokens, a, b }: PairPassage): string {
  const letterOf = (person: Person | undefined) => (person === a ? 'A' : person === b ? 'B' : 'X');
  const { source } = tokens[0].sentence.paragraph;
  let speech: Speech | undefined;
  let [text, end] = ['', tokens[0].start];
  for (const token of tokens) {
    text += source.slice(end, token.start);
    if (token.speech && token.speech !== speech) {
      speech = token.speech;
      const turn = `(${letterOf(speech.speaker)}>${letterOf(speech.addressee)})`;
      text = text.replace(/["“‘']?$/, (opening) => turn + opening);
    }
    text += token.person ? withMark(token, letterOf(token.person)) : token.text;
    end = token.end;
  }
  return text.replace(/\s+/g, ' ');
}

function withMark({ name, text }: Token, letter: string): string {
  const mark = `[${letter}]`;
  if (!name?.parts.length) return letter === 'X' ? text : text + mark;
  return name.title ? `${text.split(/\s/)[0]} ${mark}` : mark;
}
