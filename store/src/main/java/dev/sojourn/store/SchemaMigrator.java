package dev.sojourn.store;

import dev.sojourn.formats.document.InputException;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;

/** Migrates a database's tables to the current schema. */
final class SchemaMigrator {
  private SchemaMigrator() {}

  /**
   * Runs the migrations that a database lacks.
   *
   * @param name how to call the database in a message
   */
  static void migrate(DataSource database, SqlDialect dialect, String name) {
    Flyway flyway =
        Flyway.configure(SchemaMigrator.class.getClassLoader())
            .dataSource(database)
            .locations("classpath:sojourn/migrations/" + dialect.folder())
            .failOnMissingLocations(true)
            .table("sojourn_schema")
            // Other programs may have tables in the same database.
            .baselineOnMigrate(dialect != SqlDialect.SQLITE)
            .baselineVersion("0")
            .load();
    for (MigrationInfo migration : flyway.info().applied()) {
      if (migration.getState() == MigrationState.FUTURE_SUCCESS
          || migration.getState() == MigrationState.FUTURE_FAILED) {
        throw new InputException(
            "The database %s was written by a newer Sojourn (schema %s). Run that version, or restore a backup from before it."
                .formatted(name, migration.getVersion()));
      }
    }
    flyway.migrate();
  }
}
