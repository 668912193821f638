import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Backend } from '../backend.js';

let ofProcess: Registry | undefined;

/** Started at the first scrape, since its timers run for the life of the process. */
function processMetrics(): Registry {
  if (!ofProcess) collectDefaultMetrics({ register: (ofProcess = new Registry()) });
  return ofProcess;
}

/** For Prometheus. No label comes from a request, so their number is bounded and they hold no names. */
export class Metrics {
  private readonly registry = new Registry();
  readonly contentType = this.registry.contentType;

  readonly operations = new Histogram({
    name: 'storygraph_operation_seconds',
    help: 'GraphQL operations over HTTP, and how long they took.',
    labelNames: ['type'],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    registers: [this.registry],
  });

  readonly repeats = new Counter({
    name: 'storygraph_repeated_answers_total',
    help: 'Queries that were given a kept answer.',
    registers: [this.registry],
  });

  readonly errors = new Counter({
    name: 'storygraph_errors_total',
    help: 'Errors answered, not counting userErrors.',
    labelNames: ['code'],
    registers: [this.registry],
  });

  readonly sockets = new Gauge({
    name: 'storygraph_sockets',
    help: 'Open WebSockets.',
    registers: [this.registry],
  });

  constructor({ ledgers, store }: Backend) {
    const commits = new Counter({
      name: 'storygraph_commits_total',
      help: 'Writes committed through this instance.',
      registers: [this.registry],
    });
    ledgers.onCommit(() => commits.inc());
    this.gauge(
      'memory_used_bytes',
      'Stories and caches in memory, as estimated.',
      () => ledgers.memory.used,
    );
    this.gauge('memory_budget_bytes', 'The most that they may take.', () => ledgers.memory.bytes);
    this.gauge('open_jobs', 'Jobs queued or running, on all instances.', () =>
      store.jobs.countOpen().catch(() => NaN),
    );
    this.gauge('store_up', 'Whether the store answers.', () =>
      store.ping().then(
        () => 1,
        () => 0,
      ),
    );
  }

  text(): Promise<string> {
    return Registry.merge([this.registry, processMetrics()]).metrics();
  }

  private gauge(name: string, help: string, read: () => number | Promise<number>): void {
    new Gauge({
      name: `storygraph_${name}`,
      help,
      registers: [this.registry],
      async collect() {
        this.set(await read());
      },
    });
  }
}
