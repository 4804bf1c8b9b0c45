// Tests the tracker that the crash benchmark uses to detect losses and duplicates.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ConsistencyError, StepTracker } from '../bench/crash/step-tracker.js';

const CYCLE = [
  { name: 'Paid', messages: [/paid/], stage: 'in', gains: { coins: -10 } },
  { name: 'Won', messages: [/won/], stage: 'out', gains: { gem: 1 } },
];

/** The first step is confirmed, and the second is requested. */
function midCycle() {
  const tracker = new StepTracker(CYCLE, { coins: 100 });
  tracker.request();
  tracker.recordChat('You paid');
  tracker.request();
  return tracker;
}

test('a requested but unconfirmed step may have happened or not', () => {
  assert.equal(midCycle().findStep({ stage: 'in', owns: { coins: 90 } }), 1);
  assert.equal(midCycle().findStep({ stage: 'out', owns: { coins: 90, gem: 1 } }), 2);
});

test('a lost step, half a step or a double reward matches no step', () => {
  for (const seen of [
    { stage: 'out', owns: { coins: 100 } },
    { stage: 'out', owns: { coins: 90 } },
    { stage: 'in', owns: { coins: 90, gem: 1 } },
    { stage: 'out', owns: { coins: 90, gem: 2 } },
  ]) {
    assert.equal(midCycle().findStep(seen), undefined);
  }
});

test('a duplicate or unrequested confirmation is a consistency error', () => {
  assert.throws(() => midCycle().recordChat('You paid'), ConsistencyError);
  assert.throws(() => new StepTracker(CYCLE, {}).recordChat('You paid'), ConsistencyError);
});
