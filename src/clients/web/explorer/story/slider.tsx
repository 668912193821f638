import { useContents, useStory } from '../context.js';
import { adjust, wholeNumberIn } from '../view.js';

export function Slider() {
  const {
    timeline: { unit, min, max, value, words },
    view,
    seesAll,
  } = useStory();
  const title = useContents().data?.find(({ number }) => number === value)?.title ?? '';
  const isNamed = unit === 'chapter' && !/^(?:chapter \w+\.?)?$/i.test(title);
  const move = (to: number) => to >= min && to <= max && adjust({ [unit]: `${to}` });
  const isHeldBack = !seesAll && (wholeNumberIn(view.chapter) ?? 0) > max;
  return (
    <div class="slider">
      {isHeldBack && (
        <p class="note" role="status">
          This link leads past your bookmark, so it stops there.
        </p>
      )}
      <span class="slider-words">
        {words}
        {isNamed && <small>{title}</small>}
      </span>
      {min < max && (
        <>
          <button
            class="round"
            aria-label={`Previous ${unit}`}
            aria-disabled={value === min}
            onClick={() => move(value - 1)}
          >
            ‹
          </button>
          <input
            type="range"
            aria-label={unit === 'chapter' ? 'Chapter' : 'Day'}
            aria-valuetext={words}
            {...{ min, max, value }}
            onInput={({ currentTarget }) => move(currentTarget.valueAsNumber)}
          />
          <button
            class="round"
            aria-label={`Next ${unit}`}
            aria-disabled={value === max}
            onClick={() => move(value + 1)}
          >
            ›
          </button>
        </>
      )}
    </div>
  );
}
