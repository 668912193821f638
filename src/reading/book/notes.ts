import type { Block, Manuscript } from './manuscript.js';

export const AUTHORS_NOTES_LEFT_OUT = 'The author’s notes were left out.';
/** As fan fiction heads them. What follows in a block quotation is the note. */
const HEADS_A_NOTE = /^(?:(?:chapter )?(?:(?:end )?notes?|summary)|author['’]?s['’]? notes?):?$/i;
const IS_A_NOTE =
  /^[[(]?(?:A\/N\b|author['’]?s note ?: *\S|see the end of the (?:chapter|work) for)/i;

/** Leaves out what the author says beside the story, whose names and plans are not in it. */
export function dropNotes(manuscript: Manuscript): Manuscript {
  let isInNote = false;
  const isNote = ({ text, kind, level, isQuoted }: Block, next?: Block) => {
    isInNote = (isInNote && !!isQuoted) || (!!next?.isQuoted && HEADS_A_NOTE.test(text));
    return isInNote || kind === 'note' || (!level && !kind && IS_A_NOTE.test(text));
  };
  const blocks = manuscript.blocks.filter((block, i, all) => !isNote(block, all[i + 1]));
  return blocks.length === manuscript.blocks.length
    ? manuscript
    : { ...manuscript, blocks, notices: [...manuscript.notices, AUTHORS_NOTES_LEFT_OUT] };
}
