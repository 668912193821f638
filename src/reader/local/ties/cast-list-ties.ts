import { castList } from '../cast/cast-list.js';
import type { Person } from '../cast/person.js';
import { tell } from '../claims/finding.js';
import { ownerOf } from '../text/grammar.js';
import { beside, wordBeside, type Text, type Token } from '../text/model.js';
import { roleOf } from './roles.js';
import type { Statement } from './statement.js';

/** What a play's cast list says: "son to Hugh", "Hugh's aunt", "his wife". */
export function findListedTies(text: Text): Statement[] {
  const statements: Statement[] = [];
  let head: Person | undefined;
  for (const { name, description } of castList(text)) {
    const holder = name.person;
    if (!holder) continue;
    for (const noun of description) {
      const [role, whose] = [roleOf(noun), ownerIn(noun)];
      const owner = whose?.pos === 'PRON' ? head : whose?.person;
      if (!role || !owner || owner === holder) continue;
      const reason = tell`The cast list gives ${holder} as ${owner}'s ${role.word}.`;
      statements.push({ holder, owner, role, strength: 1, cited: [noun, name], reason });
    }
    // "His wife" and then "his aunt" both point at the last entry that stands on its own.
    if (!description.some(({ word }) => word === 'his' || word === 'her')) head = holder;
  }
  return statements;
}

function ownerIn(noun: Token): Token | undefined {
  if (!/^(?:of|to|at)$/.test(wordBeside(noun, 1))) return ownerOf(noun);
  return beside(noun, wordBeside(noun, 2) === 'the' ? 3 : 2);
}
