import { type Block, joinLines, type Manuscript, textOf } from '../book/manuscript.js';

const START =
  /^\*{3} ?START OF (?:THE |THIS )?(?:COPYRIGHTED )?PROJECT GUTENBERG|^\*END\*? ?THE SMALL PRINT/im;
const END = /^(?:\*{3} ?)?END OF (?:THE |THIS )?(?:COPYRIGHTED )?PROJECT GUTENBERG/i;
const CREDIT =
  /^(?:Produced by|(?:This )?e-?(?:text|book) (?:was )?(?:prepared|produced)|Transcribed (?:by|from))|Project Gutenberg|pgdp\.net|\be-?text\b/i;
/** Credits stand in the first few blocks after the start marker. */
const CREDIT_BLOCKS = 3;

const isPlaceholder = ({ text }: Block) => /^\[Illustration\.?\]$/.test(text);

/** Keeps what stands between Project Gutenberg's header and its licence. */
export function dropGutenberg(manuscript: Manuscript): Manuscript {
  const { blocks } = manuscript;
  const start = blocks.findIndex(({ text }) => START.test(text));
  const end = blocks.findIndex(({ text }, index) => index > start && END.test(text));
  if (start < 0 && end < 0) return manuscript;
  const header = textOf(blocks.slice(0, start + 1));
  const title = /^Title: (.+?)(?= Author:|$)/m.exec(header)?.[1];
  const isCredit = ({ text }: Block, index: number) =>
    start >= 0 && index < CREDIT_BLOCKS && CREDIT.test(joinLines(text));
  return {
    ...manuscript,
    title: manuscript.title?.includes('Project Gutenberg')
      ? (title ?? null)
      : (manuscript.title ?? title ?? null),
    blocks: blocks
      .slice(start + 1, end < 0 ? undefined : end)
      .filter((block, index) => !isCredit(block, index) && !isPlaceholder(block)),
  };
}
