import { Field, ID, Int, ObjectType } from 'type-graphql';
import { isOpen } from '../../jobs/job-runner.js';
import type { ReadState } from '../../reading/job/read-job.js';
import type { JobStatus, StoredJob } from '../../store/job-store.js';
import { JobStatusEnum } from '../enums.js';
import { connectionOf } from '../pages.js';
import { Estimate, Usage } from './llm.type.js';
import { RevisionReport } from './revision.type.js';

@ObjectType('Job', { description: 'The reading of a book.' })
export class JobType {
  @Field(() => ID, { description: 'Opaque.' })
  readonly id: string;

  @Field(() => ID, { description: 'The story that it reads into.' })
  readonly storyKey: string;

  @Field(() => String, { description: 'Of the file that it reads.' })
  readonly filename: string;

  @Field(() => JobStatusEnum, { description: 'Where it stands.' })
  readonly status: JobStatus;

  @Field(() => Boolean, {
    description: 'Whether it goes on only as fast as an agent answers `nextPassage`.',
  })
  readonly awaitsAgent: boolean;

  @Field(() => Int, {
    description:
      'Chapters read so far, for showing progress. The local reader reads them all before it commits any.',
  })
  readonly chaptersRead: number;

  @Field(() => Int, { description: 'Chapters committed so far.' })
  readonly chaptersDone: number;

  @Field(() => Int, { description: 'Numbered chapters in the book. 0 until they are found.' })
  readonly chaptersTotal: number;

  @Field(() => String, { nullable: true, description: 'Why it failed. Null unless it did.' })
  readonly error?: string;

  @Field(() => String, {
    nullable: true,
    description: 'The same as a code from docs/reference/errors.md.',
  })
  readonly errorCode?: string;

  @Field(() => [String], { description: 'What you should know about how the book was read.' })
  readonly notices: readonly string[];

  @Field(() => RevisionReport, {
    nullable: true,
    description:
      'What a new draft or chapter changed. Null for a first reading, and until it is done.',
  })
  readonly revision?: RevisionReport;

  @Field(() => ID, {
    nullable: true,
    description:
      'The key with which `undoCorrection` takes its change of the text back. Null for a first reading.',
  })
  readonly correctionKey?: string;

  @Field(() => Estimate, {
    nullable: true,
    description: 'Made before the first call to a model. Null for the local reader.',
  })
  readonly estimate?: Estimate;

  @Field(() => Usage, {
    nullable: true,
    description: 'So far. Null until a server has been asked.',
  })
  readonly usage?: Usage;

  constructor({ id, story, status, state }: StoredJob<ReadState>) {
    this.id = id;
    this.storyKey = story;
    this.status = status;
    this.filename = state.filename;
    this.correctionKey = state.correction;
    this.chaptersRead = Math.max(state.chaptersRead ?? 0, state.chaptersDone);
    this.chaptersDone = state.chaptersDone;
    this.chaptersTotal = state.chaptersTotal;
    this.error = state.error?.message;
    this.errorCode = state.error?.code;
    this.notices = [...state.notices, ...(state.skipNotices ?? [])];
    this.awaitsAgent = isOpen({ status }) && Boolean(state.isStored && state.options.llm?.agent);
    const { estimate } = state;
    this.estimate = estimate && { promptTokens: estimate.tokens, completionTokens: 0, ...estimate };
    this.usage = state.usage;
    this.revision = state.redraft && { lostCorrections: [], ...state.redraft };
  }
}

export const JobConnection = connectionOf<JobType>('Job', () => JobType);
