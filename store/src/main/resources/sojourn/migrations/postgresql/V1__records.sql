-- An owner is 'server:NAME' or 'player:UUID'. A body is JSON unless its kind says otherwise.
CREATE TABLE sojourn_record (
  owner TEXT COLLATE "C" NOT NULL,
  kind  TEXT COLLATE "C" NOT NULL,
  id    TEXT COLLATE "C" NOT NULL,
  body  BYTEA NOT NULL,
  PRIMARY KEY (owner, kind, id)
);

-- Records that could not be read, kept whole for an operator to repair. The time is in UTC.
CREATE TABLE sojourn_set_aside (
  entry        BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  owner        TEXT COLLATE "C" NOT NULL,
  kind         TEXT COLLATE "C" NOT NULL,
  id           TEXT COLLATE "C" NOT NULL,
  body         BYTEA NOT NULL,
  reason       TEXT NOT NULL,
  set_aside_at TEXT NOT NULL DEFAULT to_char(now() AT TIME ZONE 'UTC', 'YYYY-MM-DD HH24:MI:SS')
);

-- The token grows with each start. The time is in milliseconds since 1970, on the database's clock.
-- The last write is a number by which a process can tell whether an unanswered commit took effect.
CREATE TABLE sojourn_server (
  name       TEXT COLLATE "C" PRIMARY KEY,
  token      BIGINT NOT NULL,
  renewed_at BIGINT NOT NULL,
  last_write BIGINT NOT NULL DEFAULT 0
);

-- Which server may change a player's records, and whether another has sent them something.
CREATE TABLE sojourn_lease (
  player TEXT COLLATE "C" PRIMARY KEY,
  server TEXT COLLATE "C" NOT NULL,
  mail   BOOLEAN NOT NULL DEFAULT FALSE
);
CREATE INDEX sojourn_lease_server ON sojourn_lease (server);
