# Where the data is kept: in the SQLite file sojourn.db, unless a URL names a database server.
# A change needs a restart. To move the data, back it up first and restore it after.
storage:
  # PostgreSQL, or jdbc:mariadb:// or jdbc:mysql://.
  # url: jdbc:postgresql://localhost:5432/sojourn
  # The password is read from the environment variable SOJOURN_DB_PASSWORD.
  # user: sojourn
  # Servers that share a database share their players. Each needs a unique name that never changes.
  server-name: main
