import { render } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { isKeyNeeded, takeKeyFromLink } from './api.js';
import { KeyForm } from './key-form.js';
import { Library } from './library/library.js';
import { Failure } from './states.js';
import { StoryPage } from './story/story-page.js';
import { applyTheme } from './theme.js';
import { currentView, followLinks } from './view.js';

function Explorer() {
  const { story } = currentView.use();
  const [error] = useErrorBoundary() as [unknown, unknown];
  const needsKey = isKeyNeeded.use();
  if (error)
    return (
      <main class="sheet">
        <Failure error={error} retry={() => location.reload()} />
      </main>
    );
  if (needsKey) return <KeyForm />;
  return story ? <StoryPage key={story} story={story} /> : <Library />;
}

applyTheme();
takeKeyFromLink();
addEventListener('hashchange', takeKeyFromLink);
followLinks();
render(<Explorer />, document.getElementById('explorer')!);
