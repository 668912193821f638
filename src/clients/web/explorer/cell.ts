import { useLayoutEffect, useState } from 'preact/hooks';

/** A value outside the tree of components. Those that `use` it are drawn again when it is set. */
export class Cell<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(public value: Value) {}

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  use(): Value {
    const [, listener] = useState(this.value);
    useLayoutEffect(() => {
      this.listeners.add(listener);
      listener(this.value);
      return () => this.listeners.delete(listener);
    }, []);
    return this.value;
  }
}
