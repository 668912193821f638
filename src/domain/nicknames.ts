import { getOrCreate } from '../platform/collections.js';

/** Common English given names, each followed by its short forms. */
const SHORT_FORMS = `abigail abby|albert al bert bertie|alexander alex alec sandy sasha|alexandra alex
  lexi sasha|alfred alf alfie|amanda mandy|andrew andy drew|ann annie nan nancy|anne annie nan
  nancy|anthony tony|antony tony|arthur art artie|augustus gus gussie|barbara barb babs|beatrice bea|benjamin ben benny|catherine cathy
  kate katie kitty kit|charles charlie charley chuck|charlotte lottie charlie|christopher chris kit|daniel
  dan danny|david dave davy|deborah deb debbie|dorothy dot dolly dottie|edward ed eddie ned ted
  teddy|eleanor ellie nell nora|elizabeth eliza liz lizzie lizzy beth bess bessie betsy betty|ellen nell
  nelly|florence flo|frances fanny fran|francis frank|frederick fred freddie freddy|gregory greg|harriet
  hattie|helen nell nellie|henry harry hal hank|isabel bella izzy|isabella bella belle izzy|jacob
  jake|james jim jimmy jamie jem|jennifer jen jenny|jessica jess jessie|john jack johnny|jonathan jon
  jonny|joseph joe joey|josephine jo josie|katherine kate katie kathy kitty kat|lawrence larry
  laurie|leonard len lenny leo|lilian lily|lillian lily|margaret maggie meg peggy madge|martha marty patty|mary molly
  polly|matilda tilly mattie|matthew matt|michael mike mick mikey|nathaniel nat nate|nicholas nick
  nicky|oliver ollie|olivia liv livvy|patricia pat trish|patrick pat paddy|peter pete|philip phil
  pip|rebecca becky becca|richard dick rick richie|robert bob bobby rob robbie|roberta bobbie|samantha sam|samuel sam
  sammy|sarah sally sadie|stephen steve|steven steve|susan sue susie susy|theodore theo ted
  teddy|thomas tom tommy|timothy tim|victoria vicky|walter walt wally|william will bill billy willie`;

const COMPLETE = new Set<string>();
const FULL_NAMES = new Map<string, string[]>();
for (const line of SHORT_FORMS.split('|')) {
  const [full = '', ...shortForms] = line.trim().split(/\s+/);
  COMPLETE.add(full);
  for (const short of shortForms) getOrCreate(FULL_NAMES, short, () => []).push(full);
}

export function isShortFor(short: string, full: string): boolean {
  return isListedNickname(short, full) || isClipped(short, full);
}

function isListedNickname(short: string, full: string): boolean {
  const [ofShort, ofFull] = [FULL_NAMES.get(short) ?? [], FULL_NAMES.get(full) ?? []];
  return (
    ofShort.includes(full) || (short !== full && ofShort.some((name) => ofFull.includes(name)))
  );
}

/** A name cut short, perhaps with a fond ending: "Tam" or "Tammy" for "Tamsin". */
export function isClipped(short: string, full: string): boolean {
  const stem = short.replace(/(?:ey|y|ie|s)$/, '').replace(/(.)\1$/, '$1');
  const isStem = stem.length >= 3 && full.startsWith(stem) && short !== full;
  return isStem && (full === stem || (full.length > stem.length + 1 && !COMPLETE.has(short)));
}

/** How many letters two names begin with alike. */
export function sharedStart(a: string, b: string): number {
  const differs = [...a].findIndex((letter, index) => letter !== b[index]);
  return differs < 0 ? a.length : differs;
}
