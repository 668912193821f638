import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../support/measure.js';
import { allInteractions } from '../support/service.js';

const BATCH = 3;
const INGEST = 'mutation ($input: IngestInput!) { ingest(input: $input) { userErrors { code } } }';

/** Numbered writes to one story, with what the service answered to each. */
export class Writes {
  story = `faults-${randomUUID()}`;
  acknowledged = new Set();
  /** The error that each got, or undefined where no answer came. */
  failed = new Map();
  #next = 0;

  async send({ url }, number = this.#next++) {
    const interactions = range(BATCH).map((part) => ({
      source: `Writer ${number % 7}`,
      target: `Reader ${part}`,
      label: `Write ${number}`,
      reasoning: 'It is counted afterwards.',
      context: 'A test of faults.',
      attitude: 1 + (number % 5),
      evidence: { quote: `Part ${part} of write ${number}.` },
    }));
    const input = { story: this.story, requestId: `write-${number}`, interactions };
    const answer = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query: INGEST, variables: { input } }),
    })
      .then((response) => response.json())
      .catch(() => undefined);
    const isAcknowledged = answer?.data?.ingest.userErrors.length === 0;
    if (isAcknowledged) {
      this.acknowledged.add(number);
      this.failed.delete(number);
    } else
      this.failed.set(
        number,
        answer && (answer.errors?.[0].extensions ?? answer.data.ingest.userErrors[0]),
      );
    return isAcknowledged;
  }

  /** Writes from four clients until the function that it returns is called. */
  keepSending(service) {
    let isStopped = false;
    const clients = range(4).map(async () => {
      while (!isStopped) await sleep((await this.send(service)) ? 5 : 100);
    });
    return () => {
      isStopped = true;
      return Promise.all(clients);
    };
  }

  /** As a client would, with the same request ids. */
  async retry(service) {
    for (const number of [...this.failed.keys()])
      assert(await this.send(service, number), `Write ${number} failed again.`);
  }

  /** Every acknowledged write is there once, and any other whole or not at all. Returns those others. */
  async check(service) {
    const parts = new Map();
    for (const { label } of await allInteractions(service, this.story, 'label')) {
      const number = Number(label.split(' ')[1]);
      parts.set(number, (parts.get(number) ?? 0) + 1);
    }
    for (const number of this.acknowledged) assert(parts.has(number), `Write ${number} was lost.`);
    for (const [number, count] of parts)
      assert.equal(count, BATCH, `Write ${number} is there in ${count} parts.`);
    return [...parts.keys()].filter((number) => !this.acknowledged.has(number));
  }
}
