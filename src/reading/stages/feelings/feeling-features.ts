import { getOrCreate } from '../../../platform/collections.js';
import { signOf } from '../../doc/finding.js';
import { certaintyOf } from '../../doc/passage.js';
import { pairKey, type Person } from '../../doc/person.js';
import { isNovel, type Text } from '../../doc/text.js';
import type { Features } from '../../models/logistic.js';
import type { Candidate } from './candidates.js';
import { surroundingsAmong } from './surroundings.js';

const logit = (chance: number) => Math.log((chance + 0.002) / (1.002 - chance)) / 2;

/** For each candidate in order, what tells whether its quote bears it out. None looks past its chapter. */
export function feelingFeatures(candidates: readonly Candidate[], text: Text): Features[] {
  const histories = new Map<string, { warm: number; cold: number }>();
  const surroundingsOf = surroundingsAmong(candidates);
  return candidates.map((candidate) => {
    const { feeling, passage, chance, contrary, returned, act, byRule } = candidate;
    const { finding, sense, isHearsay } = feeling;
    const { source, target, cited } = finding;
    const isCold = signOf(finding) < 0;
    const history = getOrCreate(histories, pairKey(source, target), () => ({ warm: 0, cold: 0 }));
    const [alike, unlike] = isCold ? [history.cold, history.warm] : [history.warm, history.cold];
    history[isCold ? 'cold' : 'warm'] += chance;
    const { speech } = cited[0];
    // What others have felt for the target, and the source for others, tells a villain from a friend.
    const [ofTarget, ofSource] = [`for ${target.id}`, `of ${source.id}`].map((key) => {
      const own = getOrCreate(histories, key, () => ({ warm: 0, cold: 0 }));
      const lean = ((own.cold - own.warm) * (isCold ? 1 : -1)) / (own.cold + own.warm + 2);
      own[isCold ? 'cold' : 'warm'] += chance;
      return lean;
    }) as [number, number];
    const ofParty = (side: string, person: Person): Features => {
      const [best, worst] = passage ? certaintyOf(person, passage) : [1, 1];
      const words = passage?.tokens.filter((token) => token.person === person);
      return {
        [`${side} best`]: 1 - best,
        [`${side} worst`]: 1 - worst,
        [`${side} named`]: Number(!!words?.some(({ name }) => name)),
        [`${side} unsaid`]: Number(words?.length === 0),
        [`${side} speaks`]: Number(speech?.speaker === person),
        [`${side} hears`]: Number(speech?.addressee === person),
      };
    };
    const others = passage?.tokens.filter(
      ({ person }) => person && person !== source && person !== target,
    );
    return {
      bias: 1,
      isNovel: Number(isNovel(text)),
      isCold: Number(isCold),
      isStrong: Number(Math.abs(finding.attitude! - 3) === 2),
      isHearsay: Number(isHearsay),
      isCivility: Number(!!sense.isCivility),
      [`label ${sense.label}`]: 1,
      byRule: Number(byRule),
      ruleConfidence: finding.rule === 'passage' ? 0 : finding.confidence,
      ...(passage ? { chance: logit(chance), contrary, returned, act } : { unjudged: 1 }),
      ofTarget,
      ofSource,
      alike: Math.log1p(alike) / 2,
      lean: (alike - unlike) / (alike + unlike + 1),
      asks: Number(!!passage?.tokens.some(({ word }) => word === '?')),
      supposes: Number(
        !!passage?.tokens.some(({ word }) => /^(?:if|would|should|might|suppose|wish)$/.test(word)),
      ),
      [isCold ? 'coldDenied' : 'warmDenied']: Number(
        !!passage?.tokens.some(
          ({ word, lemma }) => lemma === 'not' || /^(?:n't|no|never|nor)$/.test(word),
        ),
      ),
      echoes: Number(!!passage?.tokens.some(({ word, index }) => word === '!' && index < 4)),
      isInPlay: Number(!!speech?.label),
      hasOthers: Number(!!others?.length),
      length: (passage?.tokens.length ?? 0) / 40,
      ...surroundingsOf(candidate),
      ...ofParty('source', source),
      ...ofParty('target', target),
    };
  });
}
