import { Field, ID, InputType } from 'type-graphql';

export const JOB_ID = { description: "The job's id." };

@InputType({ description: 'Names the job to stop.' })
export class CancelJobInput {
  @Field(() => ID, JOB_ID)
  job!: string;
}

@InputType({ description: 'Names the stopped reading to go on with.' })
export class ResumeJobInput extends CancelJobInput {}
