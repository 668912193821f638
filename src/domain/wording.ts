// Small turns of text that the API, the commands and the pages share.

export const oneLine = (text: string) => text.replace(/\s+/g, ' ').trim();

/** AUNT_OR_UNCLE reads "aunt or uncle". */
export const spelt = (value: string) => value.toLowerCase().replaceAll('_', ' ');

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
