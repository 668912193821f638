import { readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { formOf, OWN_CORPUS } from '../bench/reading/corpus.js';
import { newDoc } from '../dist/reading/readers/local/read-locally.js';
import { readOn } from './training.js';

const FOLDER = join(OWN_CORPUS, 'cues/written');
const LABEL = /^(.+?) ((?:ex-)?[A-Z_]{4,}\??) (.+)$/;

export const finderIn = (cast) => (name, token) =>
  name === 'I'
    ? token.sentence.paragraph.narrator
    : cast.find(({ names }) => names.some((one) => formOf(one.name) === formOf(name)));

/** The files of bench/corpus/cues/written, each with the text of its scenes. */
export const writtenFiles = () =>
  readdirSync(FOLDER).map((file) => ({
    slug: `written/${parse(file).name}`,
    scenes: readFileSync(join(FOLDER, file), 'utf8').split(/\n(?=# )/),
  }));

/** The scene as the reader has it once the cast is known, and its cues with their offsets. */
export async function openScene(scene) {
  const [head, ...paragraphs] = scene.trim().split(/\n+/);
  const members = [...head.matchAll(/[#;] (.+?) ([fmn])(?=;|$)/g)].map(([, names, letter]) => ({
    names: names.split('/'),
    pronoun: { f: 'female', m: 'male', n: 'they' }[letter],
  }));
  const known = members
    .map(({ names }) => names.filter((name) => name !== 'I'))
    .flatMap(([name, ...aliases]) => (name ? { name, aliases } : []));
  const labels = [];
  let dropped = 0;
  const text = paragraphs.join('\n\n').replace(/\{([^|}]*)\|([^}]*)\}/g, (all, cue, own, at) => {
    for (const one of own.split(/[|;] */).filter((one) => LABEL.test(one)))
      labels.push({ at: at - dropped, label: LABEL.exec(one).slice(1) });
    dropped += all.length - cue.length;
    return cue;
  });
  const doc = await readOn('narration', newDoc([{ number: 1, text }], known));
  // A whole story tells who is "he" and who "she", which a few lines often do not. Most scenes stand for the first.
  for (const { names, pronoun } of text.length % 3 === 0 ? [] : members) {
    const person = finderIn(doc.cast)(names[0], doc.text.sentences[0].tokens[0]);
    if (!person) continue;
    person.gender = pronoun === 'they' ? undefined : pronoun;
    person.pronouns = { female: 0.03, male: 0.03, they: 0.03, [pronoun]: 0.94 };
  }
  return { doc, labels };
}
