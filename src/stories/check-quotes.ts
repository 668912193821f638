import { type Evidence, isSought, isVerified } from '../domain/evidence/evidence.js';
import { findQuote } from '../domain/evidence/ground.js';
import { type Finding, shown } from '../domain/finding.js';
import { applyCorrections } from '../domain/ledger/apply-corrections.js';
import { isFact } from '../domain/ledger/entries.js';
import { type Ledger, quoting } from '../domain/ledger/ledger.js';

export interface QuoteCheck {
  readonly quotesChecked: number;
  readonly quotesWithoutText: number;
  readonly findings: readonly Finding[];
}

/** A ledger shows a quote whose chapter is gone as merely unverified. Its entry knows better. */
function idsOnceVerified({ entries }: Ledger): Set<string> {
  return new Set(
    applyCorrections(entries.all)
      .filter(isFact)
      .filter((told) => told.type !== 'event' && told.evidence && isVerified(told.evidence))
      .map(({ id }) => id),
  );
}

export function checkQuotes(ledger: Ledger): QuoteCheck {
  const { chapters } = ledger;
  const onceVerified = idsOnceVerified(ledger);
  const findings: Finding[] = [];
  let [quotesChecked, quotesWithoutText] = [0, 0];

  const check = (what: string, evidence: Evidence, needsText: boolean) => {
    const { quote, chapter, start } = evidence;
    const cited =
      chapter === undefined ? [...chapters.values()] : [chapters.get(chapter) ?? []].flat();
    if (!isSought(evidence) || (cited.length === 0 && !needsText)) return void quotesWithoutText++;
    quotesChecked++;
    const isInPlace =
      start !== undefined && quote !== '' && cited[0]?.text.startsWith(quote, start);
    if (isInPlace || findQuote(cited, quote, ledger.load)) return;
    const where = chapter === undefined ? 'any chapter' : `chapter ${chapter}`;
    const reason = cited.length > 0 ? `is not in ${where}` : `cites ${where}, whose text is gone`;
    findings.push({ kind: 'QUOTE', message: `${what} ${reason}: ${shown(quote)}` });
  };
  for (const { id, label, evidence, chain = [] } of quoting(ledger)) {
    const name = `${shown(label)} (${id})`;
    check(`The quote of ${name}`, evidence, onceVerified.has(id));
    for (const link of chain)
      check(`A quote in the reasoning of ${name}`, link.evidence, isVerified(link.evidence));
  }
  return { quotesChecked, quotesWithoutText, findings };
}
