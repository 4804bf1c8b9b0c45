import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runSojourn } from '../lib/cli.js';
import { sharedWorld, withoutSharedData } from '../lib/paths.js';

async function assertTourPasses(...flags) {
  const { code, out, err } = await runSojourn('tour', ...flags);
  assert.equal(code, 0, out + err);
  assert.match(out, /The tour passed/);
}

test('the tour passes on the generated world, over a slow link', () =>
  assertTourPasses('--slow-link'));

test('the tour passes on a real world', { skip: withoutSharedData }, () =>
  assertTourPasses('--world', sharedWorld('paper-1.20-server')),
);
