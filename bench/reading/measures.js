import { pairKey } from './service.js';

export const TIES_OF_CLASS = {
  familial:
    'PARENT CHILD SIBLING SPOUSE GRANDPARENT GRANDCHILD AUNT_OR_UNCLE NIECE_OR_NEPHEW COUSIN IN_LAW GUARDIAN WARD',
  social: 'FRIEND LOVER ADMIRER ADMIRED ENEMY RIVAL ACQUAINTANCE',
  professional: 'COLLEAGUE EMPLOYER EMPLOYEE MENTOR STUDENT PROVIDER CLIENT',
};
const TIES_OF_LABEL = {
  parent: 'PARENT',
  child: 'CHILD',
  'brother/sister': 'SIBLING',
  'half relation': 'SIBLING',
  'husband/wife': 'SPOUSE',
  grandparent: 'GRANDPARENT',
  grandchild: 'GRANDCHILD',
  'uncle/aunt': 'AUNT_OR_UNCLE',
  'niece/nephew': 'NIECE_OR_NEPHEW',
  cousin: 'COUSIN',
  'in-law relation': 'IN_LAW',
  'foster parent': 'GUARDIAN',
  'step-parent': 'GUARDIAN PARENT',
  'step-child': 'WARD CHILD',
  orphan: 'WARD',
  friend: 'FRIEND',
  lovers: 'LOVER',
  'unrequited love interest': 'ADMIRER ADMIRED',
  enemy: 'ENEMY',
  rivals: 'RIVAL',
  acquaintance: 'ACQUAINTANCE',
  colleague: 'COLLEAGUE',
  employer: 'EMPLOYER',
  master: 'EMPLOYER',
  employee: 'EMPLOYEE',
  servant: 'EMPLOYEE',
  teacher: 'MENTOR',
  student: 'STUDENT',
  'person offering service to client': 'PROVIDER',
  client: 'CLIENT',
};
const INVERSES = Object.fromEntries(
  [
    'PARENT CHILD',
    'GRANDPARENT GRANDCHILD',
    'AUNT_OR_UNCLE NIECE_OR_NEPHEW',
    'GUARDIAN WARD',
    'ADMIRER ADMIRED',
    'EMPLOYER EMPLOYEE',
    'MENTOR STUDENT',
    'PROVIDER CLIENT',
  ]
    .map((pair) => pair.split(' '))
    .flatMap(([a, b]) => [
      [a, b],
      [b, a],
    ]),
);

const fold = (text) =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
const has = (list, tie) => (list ?? '').split(' ').includes(tie);

/** Maps a folded name to the most prominent character that bears it. */
function nameIndex(cast) {
  const index = new Map();
  for (const { id, name, aliases } of cast) {
    for (const form of [name, ...aliases].map(fold)) if (!index.has(form)) index.set(form, id);
  }
  return index;
}

/** Each labelled pair once, with all its rows; a row is `reversed` when it names the two the other way round. */
export function labelledPairs({ relations = [], names }, cast) {
  const index = nameIndex(cast);
  const find = (forms) => forms.map((form) => index.get(fold(form))).find(Boolean);
  const pairs = new Map();
  for (const row of relations) {
    const [a, b] = [names[row.a], names[row.b]];
    if (!a || !b || a[0] === b[0] || row.coarse === 'NR') continue;
    const reversed = a[0] > b[0];
    const [first, second] = reversed ? [b, a] : [a, b];
    const title = `${first[0]} / ${second[0]}`;
    if (!pairs.has(title))
      pairs.set(title, { title, source: find(first), target: find(second), rows: [] });
    pairs.get(title).rows.push({ ...row, reversed });
  }
  return [...pairs.values()];
}

function scoreChapters({ bytes, chapters }, reading, count) {
  const lines = bytes.toString('utf8').split('\n');
  const texts = new Map(reading.chapters.map(({ number, text }) => [number, fold(text ?? '')]));
  const misplaced = chapters.find(({ n, line }, i) => {
    const length = (chapters[i + 1]?.line ?? line + 80) - line;
    const middle = lines.slice(line + Math.floor(length / 4), line + length - 1).map(fold);
    const samples = middle.filter((text) => text.length > 25);
    return (
      samples.filter((text) => texts.get(n)?.includes(text)).length <
      samples.length * (i + 1 < chapters.length ? 0.8 : 0.5)
    );
  });
  count('chapters', !misplaced, `chapter ${misplaced?.n} is not under that number`);
}

function scoreCast({ cast: labelled }, reading, count) {
  const index = nameIndex(reading.cast);
  const owners = new Map();
  for (const character of labelled) {
    const forms = new Set([character.name, ...character.aliases].map(fold));
    for (const form of forms) owners.set(form, owners.has(form) ? null : character.name);
    count(
      character.category === 'minor' ? 'minor' : 'cast',
      [...forms].some((form) => index.has(form)),
      character.name,
    );
  }
  for (const { name, aliases } of reading.cast.slice(0, 10)) {
    count(
      'topTen',
      [name, ...aliases].some((form) => owners.has(fold(form))),
      name,
    );
  }
  const known = [...owners].filter(([form, owner]) => owner && index.has(form));
  known.forEach(([a, ownerA], i) => {
    for (const [b, ownerB] of known.slice(i + 1)) {
      const [joined, same] = [index.get(a) === index.get(b), ownerA === ownerB];
      if (joined) count('aliasP', same, `${a} = ${b}`);
      if (same) count('aliasR', joined, `${a} ≠ ${b}`);
    }
  });
}

function scorePairs(book, reading, count) {
  const texts = new Map(reading.chapters.map(({ number, text }) => [number, text]));
  for (const { title, source, target, rows } of labelledPairs(book, reading.cast)) {
    const { ties: [tie] = [], history = [] } =
      reading.relationships.get(pairKey(source, target)) ?? {};
    const miss = `${title}: ${tie ?? 'no tie'}, labelled ${rows.map((row) => row.fine + (row.reversed ? ' (reversed)' : '')).join(', ')}`;
    count('pairs', history.length > 0, title);
    count(
      'coarse',
      rows.some((row) => has(TIES_OF_CLASS[row.coarse], tie)),
      miss,
    );
    count(
      'fine',
      rows.some((row) => has(TIES_OF_LABEL[row.fine], row.reversed ? (INVERSES[tie] ?? tie) : tie)),
      miss,
    );
    if (has(TIES_OF_CLASS.familial, tie)) {
      count(
        'kinP',
        rows.some(
          (row) => row.coarse === 'familial' || (tie === 'SPOUSE' && row.fine === 'lovers'),
        ),
        miss,
      );
    }
    const signs = new Set(
      rows.map((row) => ({ positive: 1, negative: -1 })[row.affinity]).filter(Boolean),
    );
    const lean = history.reduce((sum, { attitude }) => sum + (attitude?.value ?? 3) - 3, 0);
    if (signs.size === 1) count('affinity', signs.has(Math.sign(lean)), title);
    for (const {
      evidence: { quote, start, end, chapter },
    } of history) {
      count(
        'verbatim',
        start !== null &&
          quote.trim().length >= 10 &&
          texts.get(chapter?.number)?.slice(start, end) === quote,
        quote,
      );
    }
  }
}

/** Calls `count(measure, isRight, whatWasMissed)` once for each thing judged. */
export function scoreBook(book, reading, count) {
  scoreChapters(book, reading, count);
  if (book.cast) scoreCast(book, reading, count);
  scorePairs(book, reading, count);
}
