package dev.sojourn.store;

import dev.sojourn.formats.document.InputException;
import java.util.Arrays;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jdbi.v3.core.Jdbi;

/** Brings a database up to this program's tables and record versions. */
final class SchemaMigrator {
  private SchemaMigrator() {}

  /**
   * Runs the migrations that a database lacks, and notes the record versions that it may now hold.
   * If either is needed, the servers that are running on it are older, so they must stop first.
   *
   * @param name how to call the database in a message
   * @throws InputException if the database is from a newer Sojourn, or older servers are running
   */
  static void migrate(DataSource database, SqlDialect dialect, String name) {
    Flyway flyway = configure(database, dialect).load();
    MigrationInfoService migrations = flyway.info();
    for (MigrationInfo migration : migrations.applied()) {
      if (migration.getState() == MigrationState.FUTURE_SUCCESS
          || migration.getState() == MigrationState.FUTURE_FAILED) {
        throw new InputException(
            "The database %s was written by a newer Sojourn (schema %s). Run that version, or restore a backup from before it."
                .formatted(name, migration.getVersion()));
      }
    }
    Jdbi jdbi = Jdbi.create(database);
    boolean shared = dialect != SqlDialect.SQLITE;
    String older = "the servers that run an older Sojourn on " + name;
    boolean hasTables =
        Arrays.stream(migrations.applied()).anyMatch(it -> it.getState() == MigrationState.SUCCESS);
    if (shared && hasTables && migrations.pending().length > 0) {
      jdbi.useTransaction(handle -> LeaseTable.fenceOutAll(handle, dialect, older));
    }
    flyway.migrate();
    jdbi.useTransaction(handle -> {
      if (RecordVersionTable.needsRaising(handle)) {
        if (shared) {
          LeaseTable.fenceOutAll(handle, dialect, older);
        }
        RecordVersionTable.raise(handle, dialect);
      }
    });
  }

  /** Gives a new SQLite file the tables of a schema. False if this program does not know it. */
  static boolean create(DataSource file, String schema) {
    FluentConfiguration flyway = configure(file, SqlDialect.SQLITE);
    return Arrays.stream(flyway.load().info().all())
            .anyMatch(migration -> migration.getVersion().toString().equals(schema))
        && flyway.target(schema).load().migrate().success;
  }

  private static FluentConfiguration configure(DataSource database, SqlDialect dialect) {
    return Flyway.configure(SchemaMigrator.class.getClassLoader())
        .dataSource(database)
        .locations("classpath:sojourn/migrations/" + dialect.folder())
        .failOnMissingLocations(true)
        .table("sojourn_schema")
        // Other programs may have tables in the same database.
        .baselineOnMigrate(dialect != SqlDialect.SQLITE)
        .baselineVersion("0");
  }
}
