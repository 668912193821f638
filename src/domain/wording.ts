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

/** For Markdown: on one line, and never a tag or a link. The rest is left, so that a quote can be copied. */
export const plainText = (text: string) =>
  oneLine(text).replace(/\\*(?:<(?=[a-z/!?])|\](?=\())/gi, (found) => found.replace(/./g, '\\$&'));

export function strengthInWords(strength: number): string {
  const size = Math.abs(strength);
  if (size < 0.05) return 'indifferent';
  return `${size < 0.25 ? 'slightly ' : size < 0.6 ? '' : 'very '}${strength > 0 ? 'warm' : 'cold'}`;
}

export const namesOf = (named: readonly { name: string }[]) =>
  named.map(({ name }) => name).join(', ');

/** Empty for what is no secret. */
export const secrecyOf = ({ knownTo }: { knownTo: readonly { name: string }[] | null }) =>
  knownTo ? `known only to ${namesOf(knownTo) || 'nobody'}` : '';

/** Empty for the text's own words. */
export function caveatOf({ verified, offPage }: { verified: boolean; offPage: boolean }): string {
  return offPage ? 'off the page' : verified ? '' : 'unverified';
}
