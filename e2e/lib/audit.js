import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { until } from './until.js';

const LINE =
  /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z (\w+)((?: \w+=(?:"(?:[^"\\]|\\.)*"|[^\s"]+))*)$/;
const FIELD = / (\w+)=("(?:[^"\\]|\\.)*"|[^\s"]+)/g;

/** Parses a server's audit log into each line's `event` and fields. A malformed line throws. */
export async function readAuditLog(server) {
  const text = await readFile(join(server.dir, 'logs', 'audit.log'), 'utf8');
  return text.split('\n').slice(0, -1).map(parse);
}

/** Waits for a line that has these fields, and returns every matching line. */
export function expectAudit(server, fields) {
  const matches = (line) => isDeepStrictEqual({ ...line, ...fields }, line);
  return until(`an audit line with ${JSON.stringify(fields)}`, async () => {
    const found = (await readAuditLog(server)).filter(matches);
    return found.length > 0 && found;
  });
}

function parse(line) {
  const parts = line.match(LINE);
  if (!parts) throw new Error(`Malformed audit line: ${line}`);
  const fields = [...parts[2].matchAll(FIELD)].map(([, name, value]) => [
    name,
    value.startsWith('"') ? JSON.parse(value) : value,
  ]);
  return { event: parts[1], ...Object.fromEntries(fields) };
}
