import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Named, Proof } from './fragments.js';

/** Where things lead: to a view in the explorer, to a file in a report. Undefined for nowhere. */
export interface Links {
  subject(key: string): string | undefined;
  pair(source: string, target: string): string | undefined;
  passage(place: Pick<Proof, 'chapter' | 'start' | 'end'>): string | undefined;
}

const nowhere = () => undefined;

export const LinksContext = createContext<Links>({
  subject: nowhere,
  pair: nowhere,
  passage: nowhere,
});

export const useLinks = () => useContext(LinksContext);

export function MaybeLink({
  href,
  children,
}: {
  href: string | undefined;
  children: ComponentChildren;
}) {
  return href ? <a href={href}>{children}</a> : <>{children}</>;
}

export function Name({ of }: { of: Named }) {
  return <MaybeLink href={useLinks().subject(of.key)}>{of.name}</MaybeLink>;
}

export function Names({ of }: { of: readonly Named[] }) {
  return <>{of.map((named, at) => [at > 0 && ', ', <Name of={named} />])}</>;
}
