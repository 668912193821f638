import type { Subject } from '../../view/roster.js';
import {
  atOneMoment,
  type Deed,
  forEach,
  inOnePlace,
  isPinpointed,
  type Plot,
  type Rule,
  when,
} from '../plot.js';

export const twoPlacesAtOnce: Rule = {
  code: 'TWO_PLACES_AT_ONCE',
  severity: 'ERROR',
  check(plot) {
    const placed = plot.view
      .subjects('CHARACTER')
      .map((character) => ({ character, deeds: plot.placing(character).filter(isPinpointed) }));
    return forEach(
      placed.filter(({ deeds }) => deeds.length > 0),
      ({ character, deeds }) =>
        deeds
          .filter((deed) => deeds.find((other) => atOneMoment(other, deed)) === deed)
          .flatMap((first) =>
            plot.elsewhereDuring(character, first).map((second) => ({
              message: `${character.name} is in two places at once ${when(first)}: "${first.location}" and "${second.location}".`,
              characters: [character],
              deeds: [second, first],
            })),
          ),
    );
  },
};

export const killerElsewhere: Rule = {
  code: 'KILLER_ELSEWHERE',
  severity: 'ERROR',
  check: (plot) =>
    forEach(plot.deedsOf('KILLED').filter(isPinpointed), (killing) =>
      plot.elsewhereDuring(killing.actor, killing).map((deed) => ({
        message: `${killing.actor.name} kills ${killing.target?.name} at "${killing.location}" ${when(killing)}, but is at "${deed.location}" at that very time.`,
        characters: [killing.actor],
        deeds: [deed, killing],
      })),
    ),
};

/** Each thing that a witness claims to have seen, with the killings that it could be. */
function sightingsOf(
  plot: Plot,
  witness: Subject,
): { witness: Subject; sighting?: Deed; killings: Deed[] }[] {
  const killings = plot.deedsOf('KILLED').filter(({ location }) => location !== undefined);
  const sightings = plot.deedsOf('WITNESSED', { actor: witness });
  if (sightings.length === 0) return [{ witness, killings }];
  return sightings.map((sighting) => ({
    witness,
    sighting,
    // Seeing the killer at some other time is not seeing the killing.
    killings: killings.filter(
      (killing) =>
        !sighting.target ||
        sighting.target === killing.target ||
        (sighting.target === killing.actor && plot.mayCoincide(sighting, killing)),
    ),
  }));
}

export const witnessAbsent: Rule = {
  code: 'WITNESS_ABSENT',
  severity: 'ERROR',
  isOmission: true,
  check(plot) {
    const cases = plot.cast('WITNESS').flatMap((witness) => sightingsOf(plot, witness));
    return forEach(
      cases.filter(({ killings }) => killings.length > 0),
      ({ witness, sighting, killings }) => {
        const wasThere = killings.some((killing) =>
          plot
            .placing(witness)
            .some((deed) => inOnePlace(deed, killing) && plot.mayCoincide(deed, killing)),
        );
        const killing = killings[0]!;
        return (
          !wasThere && {
            message: `${witness.name} is a witness to the killing of ${killing.target?.name}, but nothing places them at "${killing.location}" ${when(killing)}.`,
            characters: [witness],
            deeds: sighting ? [sighting, killing] : [killing],
          }
        );
      },
    );
  },
};
