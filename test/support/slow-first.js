import Sequencer from '@jest/test-sequencer';

const SLOW = /faults|jobs|memory|clients\/web|private-neo4j|same-answers|erasure|released|commands/;

/** On a new machine Jest goes by a file's size, and a slow one that starts last keeps the run waiting. */
export default class SlowFirst extends (Sequencer.default ?? Sequencer) {
  async sort(tests) {
    const rank = ({ path }) => Number(!SLOW.test(path));
    return (await super.sort(tests)).sort((a, b) => rank(a) - rank(b));
  }
}
