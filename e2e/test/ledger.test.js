// The crash benchmark is only as good as its clients' ledgers.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Breach, Ledger } from '../bench/crash/ledger.js';

const LAP = [
  { name: 'Paid', told: [/paid/], stage: 'in', gains: { coins: -10 } },
  { name: 'Won', told: [/won/], stage: 'out', gains: { gem: 1 } },
];

/** The player was told that they paid, and has asked to win. */
function midLap() {
  const ledger = new Ledger(LAP, { coins: 100 });
  ledger.ask();
  ledger.hear('You paid');
  ledger.ask();
  return ledger;
}

test('a step that was asked for and not announced may have happened or not', () => {
  assert.equal(midLap().explain({ stage: 'in', owns: { coins: 90 } }), 1);
  assert.equal(midLap().explain({ stage: 'out', owns: { coins: 90, gem: 1 } }), 2);
});

test('nothing explains a lost step, half a step or a double prize', () => {
  for (const seen of [
    { stage: 'out', owns: { coins: 100 } },
    { stage: 'out', owns: { coins: 90 } },
    { stage: 'in', owns: { coins: 90, gem: 1 } },
    { stage: 'out', owns: { coins: 90, gem: 2 } },
  ]) {
    assert.equal(midLap().explain(seen), undefined);
  }
});

test('a step that is announced twice, or unasked, is a breach', () => {
  assert.throws(() => midLap().hear('You paid'), Breach);
  assert.throws(() => new Ledger(LAP, {}).hear('You paid'), Breach);
});
