import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { LinksContext } from '../shared/links.js';
import { chapterWords } from '../shared/words.js';
import { Addresses } from './addresses.js';
import { ChapterPage } from './chapter-page.js';
import type { Dossier } from './gather.js';
import { OverviewPage } from './overview-page.js';
import { SubjectPage } from './subject-page.js';

/** No script runs in a report. `file:` is named because a page on disk has no origin of its own. */
const NO_SCRIPTS =
  "default-src 'none'; style-src 'self' file: 'unsafe-inline'; font-src 'self' file:";

export interface PageProps {
  readonly dossier: Dossier;
  readonly addresses: Addresses;
}

function Page({
  dossier,
  addresses,
  title,
  children,
}: PageProps & { title?: string; children: ComponentChildren }) {
  const root = title === undefined ? '' : '../';
  const home = `${root}index.html`;
  return (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="content-security-policy" content={NO_SCRIPTS} />
        <title>{title === undefined ? dossier.title : `${title} · ${dossier.title}`}</title>
        <link rel="stylesheet" href={`${root}assets/report.css`} />
      </head>
      <body>
        <nav class="running-head" aria-label="Report">
          <a href={home}>{dossier.title}</a>
          <a href={`${home}#cast`}>Cast</a>
          {dossier.chapters.length > 0 && <a href={`${home}#chapters`}>Chapters</a>}
        </nav>
        <main>
          <LinksContext.Provider value={addresses.linksFrom(root)}>
            {children}
          </LinksContext.Provider>
        </main>
        <footer class="note">
          {dossier.upTo && `Nothing after ${dossier.upTo} is in this report. `}Made with StoryGraph.
        </footer>
      </body>
    </html>
  );
}

export function siteOf(dossier: Dossier): Map<string, string> {
  const addresses = new Addresses(dossier);
  const props = { dossier, addresses };
  const html = (content: ComponentChildren, title?: string) =>
    `<!doctype html>\n${renderToString(
      <Page {...props} title={title}>
        {content}
      </Page>,
    )}\n`;
  const files = new Map([['index.html', html(<OverviewPage {...props} />)]]);
  for (const profile of dossier.cast)
    files.set(
      addresses.subjectFile(profile.key),
      html(<SubjectPage {...props} profile={profile} />, profile.name),
    );
  for (const chapter of dossier.chapters)
    files.set(
      addresses.chapterFile(chapter.number),
      html(<ChapterPage {...props} chapter={chapter} />, chapterWords(chapter)),
    );
  return files;
}
