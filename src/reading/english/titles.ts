import type { Gender } from '../doc/person.js';
import { words } from '../doc/words.js';

const MALE = words(`mr sir lord master monsieur herr signor senor don count prince duke baron king
  earl marquis viscount emperor tsar squire uncle father brother grandpa grandfather grandad
  granddad dad daddy papa pa parson friar abbe`);
const FEMALE = words(`mrs miss ms lady madame mademoiselle frau fraulein signora senora dona
  countess princess duchess baroness queen empress dame mistress widow aunt mother sister grandma
  grandmother granny gran nana mum mummy mom mommy mam mamma ma`);
const EITHER = words(`dr professor reverend captain colonel major general admiral lieutenant
  sergeant corporal commander inspector detective constable superintendent officer agent judge
  justice senator governor president mayor bishop pastor rabbi nurse coach cousin chief comrade mx`);

const SPELLINGS = new Map(
  Object.entries({
    mister: 'mr',
    missus: 'mrs',
    missis: 'mrs',
    mester: 'master',
    measter: 'master',
    maister: 'master',
    marse: 'master',
    doctor: 'dr',
    doc: 'dr',
    prof: 'professor',
    rev: 'reverend',
    capt: 'captain',
    "cap'n": 'captain',
    col: 'colonel',
    gen: 'general',
    lt: 'lieutenant',
    sgt: 'sergeant',
    ds: 'sergeant',
    di: 'inspector',
    dci: 'inspector',
    dc: 'constable',
    pc: 'constable',
    mme: 'madame',
    madam: 'madame',
    mlle: 'mademoiselle',
    auntie: 'aunt',
    aunty: 'aunt',
    mama: 'mamma',
  }),
);

/** The usual spelling of a title, if the folded word is one. */
export function titleOf(word: string): string | undefined {
  const bare = word.endsWith('.') ? word.slice(0, -1) : word;
  const title = SPELLINGS.get(bare) ?? bare;
  return MALE.has(title) || FEMALE.has(title) || EITHER.has(title) ? title : undefined;
}

export function genderOfTitle(title: string | undefined): Gender | undefined {
  if (title && MALE.has(title)) return 'male';
  return title && FEMALE.has(title) ? 'female' : undefined;
}

const KIN = words(`uncle aunt father mother grandpa grandfather grandad granddad grandma grandmother
  granny gran nana dad daddy papa pa mum mummy mom mommy mam mamma ma`);

export function isKinTitle(title: string | undefined): boolean {
  return title !== undefined && KIN.has(title);
}
