-- An owner is 'server:NAME' or 'player:UUID'. A body is JSON unless its kind says otherwise.
CREATE TABLE sojourn_record (
  owner TEXT NOT NULL,
  kind  TEXT NOT NULL,
  id    TEXT NOT NULL,
  body  BLOB NOT NULL,
  PRIMARY KEY (owner, kind, id)
);

-- Records that could not be read, kept whole for an operator to repair. The time is in UTC.
CREATE TABLE sojourn_set_aside (
  entry        INTEGER PRIMARY KEY,
  owner        TEXT NOT NULL,
  kind         TEXT NOT NULL,
  id           TEXT NOT NULL,
  body         BLOB NOT NULL,
  reason       TEXT NOT NULL,
  set_aside_at TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
);
