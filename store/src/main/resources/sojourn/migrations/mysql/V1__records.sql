-- Keys are UTF-8 in binary columns: no collation that both MySQL and MariaDB have tells letter case
-- and trailing spaces apart. Each table may exist, since a migration that is cut short is not undone.

-- An owner is 'server:NAME' or 'player:UUID'. A body is JSON unless its kind says otherwise.
CREATE TABLE IF NOT EXISTS sojourn_record (
  owner VARBINARY(80)   NOT NULL,
  kind  VARBINARY(192)  NOT NULL,
  id    VARBINARY(1536) NOT NULL,
  body  LONGBLOB        NOT NULL,
  PRIMARY KEY (owner, kind, id)
) ENGINE = InnoDB ROW_FORMAT = DYNAMIC;

-- Records that could not be read, kept whole for an operator to repair. The time is in UTC.
CREATE TABLE IF NOT EXISTS sojourn_set_aside (
  entry        BIGINT          NOT NULL AUTO_INCREMENT PRIMARY KEY,
  owner        VARBINARY(80)   NOT NULL,
  kind         VARBINARY(192)  NOT NULL,
  id           VARBINARY(1536) NOT NULL,
  body         LONGBLOB        NOT NULL,
  reason       LONGTEXT        NOT NULL,
  set_aside_at VARCHAR(32)     NOT NULL DEFAULT (UTC_TIMESTAMP())
) ENGINE = InnoDB CHARACTER SET = utf8mb4;

-- The token grows with each start. The time is in milliseconds since 1970, on the database's clock.
-- The last write is a number by which a process can tell whether an unanswered commit took effect.
CREATE TABLE IF NOT EXISTS sojourn_server (
  name       VARBINARY(64) NOT NULL PRIMARY KEY,
  token      BIGINT        NOT NULL,
  renewed_at BIGINT        NOT NULL,
  last_write BIGINT        NOT NULL DEFAULT 0
) ENGINE = InnoDB;

-- Which server may change a player's records, and whether another has sent them something.
CREATE TABLE IF NOT EXISTS sojourn_lease (
  player VARBINARY(36) NOT NULL PRIMARY KEY,
  server VARBINARY(64) NOT NULL,
  mail   BOOLEAN       NOT NULL DEFAULT FALSE,
  INDEX sojourn_lease_server (server)
) ENGINE = InnoDB;
