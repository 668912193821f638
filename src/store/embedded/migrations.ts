/** Migration n brings a file to format n. Add to the end; never change one that is released. */
export const MIGRATIONS = [
  `
  CREATE TABLE stories (
    id TEXT PRIMARY KEY,
    incarnation TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 0,
    model TEXT,
    vector_generation TEXT NOT NULL,
    vector_revision INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE TABLE entries (
    story TEXT NOT NULL REFERENCES stories ON DELETE CASCADE,
    position INTEGER NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (story, position)
  ) STRICT;

  CREATE TABLE vectors (
    story TEXT NOT NULL REFERENCES stories ON DELETE CASCADE,
    entry TEXT NOT NULL,
    digest TEXT NOT NULL,
    revision INTEGER NOT NULL,
    vector BLOB NOT NULL,
    PRIMARY KEY (story, entry)
  ) STRICT;
  CREATE INDEX vectors_by_revision ON vectors (story, revision);

  CREATE TABLE jobs (
    id TEXT PRIMARY KEY,
    story TEXT NOT NULL,
    status TEXT NOT NULL,
    state TEXT NOT NULL,
    holder TEXT,
    leased_until INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX jobs_by_status ON jobs (status);

  -- Apart from its job, so that saving progress does not rewrite the book.
  CREATE TABLE job_files (
    job TEXT PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    bytes BLOB NOT NULL
  ) STRICT
  `,
  `
  ALTER TABLE stories ADD COLUMN summary TEXT;
  ALTER TABLE stories ADD COLUMN embedded_revision INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX jobs_by_story ON jobs (story)
  `,
];
