import type { Span } from '../../../domain/evidence/span.js';
import { slugOf } from '../../../domain/slug.js';
import { getOrCreate } from '../../../platform/collections.js';
import type { Proof } from '../shared/fragments.js';
import type { Links } from '../shared/links.js';
import { anchorOf, spanOf } from '../shared/passage.js';
import { unusedName } from '../shared/unused-name.js';
import type { Dossier } from './gather.js';

const LONGEST_SLUG = 50;
/** Windows keeps these for devices, whatever the extension. */
const RESERVED = /^(?:con|prn|aux|nul|com.|lpt.)$/;

/** Where everything is in a site. Files go by names and never by keys, which may give things away. */
export class Addresses {
  private readonly slugs = new Map<string, string>();
  /** For each chapter, the places that are quoted in it, by anchor. */
  private readonly quoted = new Map<number, Map<string, { span: Span; proof: Proof }>>();

  constructor(private readonly dossier: Dossier) {
    const taken = new Set<string>();
    for (const { key, name } of dossier.cast) {
      const slug = unusedName(
        slugOf(name, LONGEST_SLUG) || 'unnamed',
        (slug) => taken.has(slug) || RESERVED.test(slug),
      );
      taken.add(slug);
      this.slugs.set(key, slug);
    }
    for (const { evidence, chain } of dossier.interactions) {
      for (const proof of [evidence, ...chain.map((link) => link.evidence)]) {
        const span = spanOf(proof);
        if (span && proof.chapter)
          getOrCreate(this.quoted, proof.chapter.number, () => new Map()).set(anchorOf(span), {
            span,
            proof,
          });
      }
    }
  }

  subjectFile = (key: string) => `cast/${this.slugs.get(key)}.html`;

  chapterFile = (number: number) => `chapters/${number}.html`;

  pairAnchor = (target: string) => `with-${this.slugs.get(target)}`;

  quotedIn(chapter: number) {
    return [...(this.quoted.get(chapter)?.values() ?? [])].sort(
      (a, b) => a.span.start - b.span.start,
    );
  }

  /** `root` leads from the page to the site's top folder. */
  linksFrom(root: string): Links {
    const subject = (key: string) =>
      this.slugs.has(key) ? root + this.subjectFile(key) : undefined;
    return {
      subject,
      pair: (source, target) => subject(source)?.concat('#', this.pairAnchor(target)),
      passage: (proof) => {
        const span = spanOf(proof);
        const chapter = this.dossier.chapters.find(
          ({ number }) => number === proof.chapter?.number,
        );
        return span && chapter && `${root}${this.chapterFile(chapter.number)}#${anchorOf(span)}`;
      },
    };
  }
}
