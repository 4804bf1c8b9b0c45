import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

const RUN = `import json, sqlite3, sys
database = sqlite3.connect(sys.argv[1], timeout=60, isolation_level=None)
print(json.dumps(database.execute(sys.argv[2]).fetchall()))
database.close()`;

/** Runs one statement on a server's SQLite file, as an operator would, and returns its rows. */
export const sql = (server, statement) =>
  JSON.parse(execFileSync('python3', ['-c', RUN, join(server.dir, 'sojourn.db'), statement]));
