-- The newest version of each kind of record that this database may hold. A kind with no row is at 1.
CREATE TABLE IF NOT EXISTS sojourn_record_version (
  kind    VARBINARY(192) NOT NULL PRIMARY KEY,
  version INTEGER        NOT NULL
) ENGINE = InnoDB;
