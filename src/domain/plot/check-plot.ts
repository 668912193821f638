import type { StoryView } from '../view/story-view.js';
import { type Finding, Plot, type Rule } from './plot.js';
import { characterVanishes, contradictoryTies, similarNames } from './rules/cast.js';
import {
  framedHasAlibi,
  framedIsKiller,
  framedIsVictim,
  framedNeverCleared,
  framedWithoutFraming,
  framedWithoutMotive,
  framingWithoutEvidence,
} from './rules/framing.js';
import { actsAfterDeath, killerWithoutKilling, victimWithoutKilling } from './rules/killing.js';
import { killerElsewhere, twoPlacesAtOnce, witnessAbsent } from './rules/whereabouts.js';

export const RULES: readonly Rule[] = [
  framedWithoutFraming,
  framedIsKiller,
  framedIsVictim,
  actsAfterDeath,
  twoPlacesAtOnce,
  witnessAbsent,
  killerElsewhere,
  killerWithoutKilling,
  victimWithoutKilling,
  framedWithoutMotive,
  framedHasAlibi,
  framedNeverCleared,
  framingWithoutEvidence,
  characterVanishes,
  similarNames,
  contradictoryTies,
];

export interface PlotProblem extends Finding, Pick<Rule, 'code' | 'severity' | 'isOmission'> {}

export interface PlotReport {
  readonly errors: readonly PlotProblem[];
  readonly warnings: readonly PlotProblem[];
  readonly skipped: readonly string[];
}

export function checkPlot(view: StoryView): PlotReport {
  const plot = new Plot(view);
  const results = RULES.map((rule) => ({ rule, findings: rule.check(plot) }));
  const found = (wanted: Rule['severity']) =>
    results.flatMap(({ rule: { code, severity, isOmission }, findings = [] }) =>
      severity === wanted
        ? findings.map((finding) => ({ ...finding, code, severity, isOmission }))
        : [],
    );
  return {
    errors: found('ERROR'),
    warnings: found('WARNING'),
    skipped: results.filter(({ findings }) => !findings).map(({ rule }) => rule.code),
  };
}
