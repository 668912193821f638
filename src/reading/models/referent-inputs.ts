import type { MarkedStretch } from '../doc/stretch.js';

interface Numbers {
  readonly data: BigInt64Array;
  readonly shape: number[];
}

/** Pads the lists with 0, which is no sign, to one length. */
function tableOf(lists: readonly (readonly number[])[], shape = [lists.length]): Numbers {
  const width = lists.reduce((most, { length }) => Math.max(most, length), 1);
  const data = new BigInt64Array(lists.length * width);
  lists.forEach((list, row) => list.forEach((one, at) => (data[row * width + at] = BigInt(one))));
  return { data, shape: [1, ...shape, width] };
}

/** The referent model's inputs, as `stretch_of` in scripts/train-referents.py makes them. */
export function referentInputs(
  { words, people, mentions }: MarkedStretch,
  vocabulary: ReadonlyMap<string, number>,
): Record<string, Numbers> {
  const idsOf = (signs: readonly string[]) => signs.map((sign) => vocabulary.get(sign) ?? 0);
  const cells = [mentions.length, people.length];
  const clues = mentions.flatMap((mention) => {
    const own = people.map((): string[] => []);
    for (const [person, sign] of mention.clues) own[person]!.push(sign);
    return own.map(idsOf);
  });
  const relatives = new BigInt64Array(mentions.length * people.length ** 2);
  for (const [at, mention] of mentions.entries())
    for (const [owner, holder] of mention.relatives)
      relatives[(at * people.length + owner) * people.length + holder] = 1n;
  return {
    words: tableOf(words.map((word) => idsOf(word.split(' ')))),
    people: tableOf(people.map(idsOf)),
    signs: tableOf(mentions.map(({ signs }) => idsOf(signs))),
    clues: tableOf(clues, cells),
    places: tableOf(mentions.map((one) => [...one.span, one.named, one.wording, ...one.links])),
    relatives: { data: relatives, shape: [1, ...cells, people.length] },
  };
}
