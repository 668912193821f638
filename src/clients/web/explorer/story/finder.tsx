import { useState } from 'preact/hooks';
import { nameFound } from '../../../../domain/search-names.js';
import { useLinks } from '../../shared/links.js';
import { ask } from '../api.js';
import { useStory } from '../context.js';
import { useLoad, useTask } from '../hooks.js';
import { Failure } from '../states.js';
import { go } from '../view.js';
import { NAMESAKES } from './queries.js';

const MAX_MATCHES = 7;
const MAX_TYPED = 200;

/** "Who is this again?" It knows only the names revealed so far. */
export function Finder() {
  const { scope } = useStory();
  const links = useLinks();
  const [typed, setTyped] = useState('');
  const [index, setIndex] = useState(0);
  const isOpen = typed.trim() !== '';
  async function find() {
    const { story } = isOpen ? await ask(NAMESAKES, { ...scope, search: typed }) : { story: null };
    if (!story) return [];
    return [...story.characters.nodes, ...story.entities.nodes, ...story.concepts.nodes]
      .slice(0, MAX_MATCHES)
      .map((subject) => ({ ...subject, called: nameFound(typed, subject) }));
  }
  const cast = useLoad(find, typed, isOpen && scope);
  const matches = (isOpen && cast.data) || [];
  const entering = useTask();

  function open(match: { key: string } | undefined) {
    if (!match) return;
    setTyped('');
    go(links.subject(match.key)!);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      setIndex((index + step + matches.length) % matches.length || 0);
    }
    if (event.key === 'Escape') setTyped('');
    // A quick typist is ahead of the list.
    if (event.key === 'Enter') entering.run(async () => open((await find())[index]));
  }

  return (
    <div class="finder">
      <input
        type="text"
        role="combobox"
        aria-label="Who is this again?"
        aria-autocomplete="list"
        aria-expanded={matches.length > 0}
        aria-controls="matches"
        aria-activedescendant={matches[index] && `match-${index}`}
        placeholder="Who is this again?"
        autocomplete="off"
        maxLength={MAX_TYPED}
        value={typed}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setIndex(0);
        }}
      />
      <div class="matches" hidden={!isOpen} onMouseDown={(event) => event.preventDefault()}>
        <ul
          id="matches"
          role="listbox"
          aria-label="Names that fit"
          aria-busy={cast.isBusy}
          hidden={matches.length === 0}
        >
          {matches.map((match, at) => (
            <li
              id={`match-${at}`}
              role="option"
              aria-selected={at === index}
              onClick={() => open(match)}
            >
              {match.name}
              {match.called && match.called !== match.name && (
                <small>called “{match.called}”</small>
              )}
            </li>
          ))}
        </ul>
        {isOpen && matches.length === 0 && !cast.error && (
          <p class="note" role="status">
            {cast.isBusy ? 'Looking…' : 'No one has gone by that name so far.'}
          </p>
        )}
        <Failure error={cast.error ?? entering.error} />
      </div>
    </div>
  );
}
