-- The newest version of each kind of record that this database may hold. A kind with no row is at 1.
CREATE TABLE sojourn_record_version (
  kind    TEXT COLLATE "C" PRIMARY KEY,
  version INTEGER NOT NULL
);
