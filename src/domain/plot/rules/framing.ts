import { hasRole, partOf } from '../parts.js';
import { forEach, isPinpointed, needsDeed, type Plot, type Rule, when } from '../plot.js';

const framed = (plot: Plot) => plot.cast('FRAMED_SUSPECT');

export const framedWithoutFraming: Rule = {
  code: 'FRAMED_WITHOUT_FRAMING',
  severity: 'ERROR',
  isOmission: true,
  check: needsDeed(
    'FRAMED_SUSPECT',
    'target',
    'FRAMED',
    'is a framed suspect, but nobody frames them.',
  ),
};

/** The framed suspect must be neither the `actor` nor the `target` of a killing. */
function framedIs(role: 'KILLER' | 'VICTIM', side: 'actor' | 'target', advice: string): Rule {
  return {
    code: `FRAMED_IS_${role}`,
    severity: 'ERROR',
    check: (plot) =>
      forEach(
        plot.cast(role).length > 0 ? framed(plot) : [],
        (suspect) =>
          hasRole(plot.view, suspect, role) && {
            message: `${suspect.name} is both the ${role.toLowerCase()} and the framed suspect. ${advice}`,
            characters: [suspect],
            deeds: [
              ...plot.deedsOf('FRAMED', { target: suspect }),
              ...plot.deedsOf('KILLED', { [side]: suspect }),
            ],
          },
      ),
  };
}

export const framedIsKiller = framedIs('KILLER', 'actor', 'Only someone innocent can be framed.');
export const framedIsVictim = framedIs('VICTIM', 'target', 'Someone else must take the blame.');

export const framedWithoutMotive: Rule = {
  code: 'FRAMED_WITHOUT_MOTIVE',
  severity: 'WARNING',
  isOmission: true,
  check: (plot) =>
    forEach(
      framed(plot),
      (suspect) =>
        partOf(plot.view, suspect).apparentMotive === undefined && {
          message: `${suspect.name} is framed, but has no apparent motive, so who would believe it?`,
          characters: [suspect],
          deeds: plot.deedsOf('FRAMED', { target: suspect }),
        },
    ),
};

export const framedHasAlibi: Rule = {
  code: 'FRAMED_HAS_ALIBI',
  severity: 'WARNING',
  check(plot) {
    const cases = framed(plot).flatMap((suspect) =>
      plot
        .deedsOf('KILLED')
        .filter(isPinpointed)
        .map((killing) => ({ suspect, killing })),
    );
    return forEach(cases, ({ suspect, killing }) =>
      plot
        .elsewhereDuring(suspect, killing)
        .slice(0, 1)
        .map((alibi) => ({
          message: `${suspect.name} is framed, but has a firm alibi: they are at "${alibi.location}" when ${killing.target?.name} is killed at "${killing.location}" ${when(killing)}.`,
          characters: [suspect],
          deeds: [alibi, killing],
        })),
    );
  },
};

export const framedNeverCleared: Rule = {
  code: 'FRAMED_NEVER_CLEARED',
  severity: 'WARNING',
  isOmission: true,
  check: (plot) =>
    forEach(framed(plot), (suspect) => {
      const framings = plot.deedsOf('FRAMED', { target: suspect });
      const isCleared = plot
        .deedsOf('EXONERATED', { target: suspect })
        .some((clearing) => !framings.some((framing) => plot.isAfter(framing, clearing)));
      return (
        !isCleared && {
          message: `${suspect.name} is framed, and never cleared.`,
          characters: [suspect],
          deeds: framings,
        }
      );
    }),
};

export const framingWithoutEvidence: Rule = {
  code: 'FRAMING_WITHOUT_EVIDENCE',
  severity: 'WARNING',
  isOmission: true,
  check: (plot) =>
    forEach(
      plot.deedsOf('FRAMED'),
      (framing) =>
        !framing.planted &&
        !framing.evidence && {
          message: `${framing.actor.name} frames ${framing.target?.name}, but plants no evidence.`,
          characters: [...new Set([framing.actor, framing.target!])],
          deeds: [framing],
        },
    ),
};
