import { allPages } from '../../../operations/pages.js';
import type { Named, Told } from '../../shared/fragments.js';
import { History } from '../../shared/history.js';
import { MaybeLink, Name, Names, useLinks } from '../../shared/links.js';
import { ask, send } from '../api.js';
import { useScoped, useStory } from '../context.js';
import { Form, TaskButton } from '../form.js';
import { useLoad } from '../hooks.js';
import { Empty, Gradually, Loaded } from '../states.js';
import { correct, merge, undo } from './correct.js';
import { KnownFrom, knownFrom } from './known-from.js';
import { ACCEPT_CLAIM, DISMISS_CLAIM } from './mutations.js';
import { PasteChapter } from './paste-chapter.js';
import { CORRECTIONS, DOUBTS } from './queries.js';
import { Tools } from './tools.js';

function Verdict({ claim }: { claim: Told }) {
  const input = { story: useStory().scope.story, claim: claim.key };
  return (
    <div class="buttons tools">
      <TaskButton task={() => correct(`Accepted “${claim.label}”.`, send(ACCEPT_CLAIM, { input }))}>
        Accept
      </TaskButton>
      <TaskButton
        task={() => correct(`Dismissed “${claim.label}”.`, send(DISMISS_CLAIM, { input }))}
      >
        Dismiss
      </TaskButton>
    </div>
  );
}

function Duplicate({ character, into, reason }: { character: Named; into: Named; reason: string }) {
  const { story } = useStory().scope;
  const form = (close: () => void) => (
    <Form
      action="Make them one"
      cancel={close}
      submit={(field) => merge(story, character, into, knownFrom(field))}
    >
      <KnownFrom />
    </Form>
  );
  return (
    <li>
      <div class="standing">
        <p>
          <Name of={character} /> may be <Name of={into} />
          <small>{reason}</small>
        </p>
      </div>
      <Tools forms={{ Merge: form }} />
    </li>
  );
}

function Doubts() {
  return (
    <Loaded from={useScoped(async (scope) => (await ask(DOUBTS, scope)).story)}>
      {(doubts) =>
        doubts && (
          <>
            <h3 class="rubric">The same person?</h3>
            {doubts.likelyDuplicates.nodes.length === 0 && <p class="note">No two look alike.</p>}
            <Gradually items={doubts.likelyDuplicates.nodes} step={5}>
              {(shown) => (
                <ul class="rows">
                  {shown.map(({ character, into, reason }) => (
                    <Duplicate
                      key={`${character.key} ${into.key}`}
                      {...{ character, into, reason }}
                    />
                  ))}
                </ul>
              )}
            </Gradually>
            <h3 class="rubric">Waiting claims ({doubts.waitingClaims.totalCount})</h3>
            <p class="note">What a language model was unsure of counts only once you accept it.</p>
            <History
              entries={doubts.waitingClaims.nodes}
              footer={(claim) => <Verdict claim={claim} />}
            />
          </>
        )
      }
    </Loaded>
  );
}

function Log() {
  const {
    scope: { story },
    timeline,
  } = useStory();
  const links = useLinks();
  const loading = useLoad(() =>
    allPages(async (after) => (await ask(CORRECTIONS, { story, after })).story?.corrections),
  );
  return (
    <Loaded from={loading}>
      {(corrections) => (
        <Gradually items={corrections} step={20}>
          {(shown) => (
            <ol class="rows">
              {shown.length === 0 && <li class="note">None yet.</li>}
              {shown.map(
                ({ id, summary, reason, undone, subjects, chapter, changes, interaction }) => (
                  <li key={id} class="standing">
                    <p>
                      {undone ? <s>{summary}</s> : summary}
                      <small>
                        <Names of={subjects} />
                        {chapter !== null && subjects.length > 0 && ', '}
                        {chapter !== null && (
                          <MaybeLink
                            href={interaction ? links.passage(interaction.evidence) : undefined}
                          >
                            {timeline.placeOf(chapter)}
                          </MaybeLink>
                        )}
                        {reason && ` · ${reason}`}
                      </small>
                      {changes.map(({ field, before, after }) => (
                        <small>
                          {field}: <del>{before ?? 'none'}</del> → <ins>{after ?? 'none'}</ins>
                        </small>
                      ))}
                    </p>
                    {undone ? (
                      <span class="note">undone</span>
                    ) : (
                      <TaskButton task={() => undo(story, id)}>Undo</TaskButton>
                    )}
                  </li>
                ),
              )}
            </ol>
          )}
        </Gradually>
      )}
    </Loaded>
  );
}

export function Desk() {
  const { seesAll } = useStory();
  return (
    <>
      <h2 class="heading">Corrections</h2>
      <p class="lede">
        Add ties and details on a character’s page; amend or retract under any quote; select words
        in a chapter to cite them.
      </p>
      {seesAll && (
        <>
          <h3 class="rubric">Paste a chapter</h3>
          <PasteChapter />
        </>
      )}
      <Doubts />
      <h3 class="rubric">Made so far</h3>
      {seesAll ? (
        <Log />
      ) : (
        <Empty>
          They may speak of any chapter, so this list, like pasting a chapter, is in the author’s
          view.
        </Empty>
      )}
    </>
  );
}
