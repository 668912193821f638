import { useState } from 'preact/hooks';
import { recall, remember } from './memory.js';

export function applyTheme(): void {
  document.documentElement.style.colorScheme = recall('theme') ?? '';
}

/** Switching back to the system's theme follows the system again. */
export function ThemeSwitch() {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const [theme, setTheme] = useState(recall('theme') ?? system);
  const other = theme === 'dark' ? 'light' : 'dark';
  const change = () => {
    remember('theme', other === system ? undefined : other);
    applyTheme();
    setTheme(other);
  };
  return (
    <button class="round" aria-label={`Switch to the ${other} theme`} onClick={change}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <circle cx="10" cy="10" r="7" fill="none" stroke="currentColor" stroke-width="1.4" />
        <path d="M10 3a7 7 0 0 1 0 14z" fill="currentColor" />
      </svg>
    </button>
  );
}
