// Small turns of text that the API, the commands and the pages share.

export const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** AUNT_OR_UNCLE reads "aunt or uncle". */
export const spelt = (value: string) => value.toLowerCase().replaceAll('_', ' ');

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

const TIE_NOUNS: Record<string, string> = { IN_LAW: 'in-law' };

/** "former lover", to stand where the tie's own name would. */
export const formerTie = (tie: string) =>
  tie === 'ADMIRED' ? 'once admired' : `former ${TIE_NOUNS[tie] ?? spelt(tie)}`;

/** "no longer an enemy" */
export function noLonger(tie: string): string {
  const noun = TIE_NOUNS[tie] ?? spelt(tie);
  return tie === 'ADMIRED'
    ? 'no longer admired'
    : `no longer ${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
}
