import { byKind } from '../../shared/cast.js';
import { Name } from '../../shared/links.js';
import { useCast } from '../context.js';
import { AddCharacter } from '../corrections/detail-forms.js';
import { Tools } from '../corrections/tools.js';
import { Empty, Gradually, Loaded } from '../states.js';

export function Cast() {
  return (
    <>
      <h2 class="heading">The cast so far</h2>
      <Tools forms={{ 'Add a character': (close) => <AddCharacter close={close} /> }} />
      <Loaded from={useCast()}>
        {(cast) => (
          <>
            {cast.length === 0 && <Empty>No one has appeared yet.</Empty>}
            {byKind(cast).map(({ heading, members }) => (
              <section key={heading}>
                <h3 class="rubric">{heading}</h3>
                <Gradually items={members} step={40}>
                  {(shown) => (
                    <ul class="rows">
                      {shown.map((member) => (
                        <li key={member.key}>
                          <Name of={member} />
                          <small>
                            {[
                              ...member.aliases,
                              ...member.attributes.map(({ value }) => value),
                            ].join(' · ')}
                          </small>
                        </li>
                      ))}
                    </ul>
                  )}
                </Gradually>
              </section>
            ))}
          </>
        )}
      </Loaded>
    </>
  );
}
