import { currentKey, setKey } from './api.js';
import { Form } from './form.js';
import { useTitle } from './hooks.js';
import { Failure } from './states.js';

export function KeyForm() {
  useTitle('A key is needed');
  return (
    <main class="sheet">
      <p class="eyebrow">StoryGraph</p>
      <h1>This library is locked</h1>
      <p class="lede">Whoever runs it can give you a key. This browser will remember it.</p>
      <Failure error={currentKey() && 'That key does not fit.'} />
      <Form action="Unlock" submit={(field) => setKey(field('key').trim())}>
        <label>
          Key
          <input name="key" type="password" autocomplete="current-password" required />
        </label>
      </Form>
    </main>
  );
}
