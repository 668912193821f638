import { spelt } from '../../wording.js';
import { forEach, needsDeed, type Rule, when } from '../plot.js';

export const actsAfterDeath: Rule = {
  code: 'ACTS_AFTER_DEATH',
  severity: 'ERROR',
  check: (plot) =>
    forEach(plot.deedsOf('KILLED'), (killing) =>
      plot.deeds
        .filter((deed) => deed.actor === killing.target && plot.isAfter(deed, killing))
        .map((deed) => ({
          message: `${deed.actor.name} is killed ${when(killing)}, but still acts ${when(deed)} (${spelt(deed.verb)}).`,
          characters: [deed.actor],
          deeds: [deed, killing],
        })),
    ),
};

export const killerWithoutKilling: Rule = {
  code: 'KILLER_WITHOUT_KILLING',
  severity: 'WARNING',
  isOmission: true,
  check: needsDeed('KILLER', 'actor', 'KILLED', 'is a killer, but kills nobody.'),
};

export const victimWithoutKilling: Rule = {
  code: 'VICTIM_WITHOUT_KILLING',
  severity: 'WARNING',
  isOmission: true,
  check: needsDeed('VICTIM', 'target', 'KILLED', 'is a victim, but nobody kills them.'),
};
