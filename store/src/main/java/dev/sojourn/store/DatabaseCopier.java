package dev.sojourn.store;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import org.jdbi.v3.core.Handle;

/**
 * Copies the data between databases of any two kinds, in little memory. Leases are not data: they
 * belong to running processes. Both handles must be in a transaction.
 */
final class DatabaseCopier {
  private static final int BATCH = 256;
  private static final String BODY = "body";
  private static final String VERSION = "version";

  private record Table(String name, List<String> columns, String order) {}

  private static final Table RECORDS =
      new Table("sojourn_record", List.of("owner", "kind", "id", BODY), "owner, kind, id");
  private static final Table SET_ASIDE =
      new Table(
          "sojourn_set_aside",
          List.of("owner", "kind", "id", BODY, "reason", "set_aside_at"),
          "entry");
  private static final Table VERSIONS =
      new Table("sojourn_record_version", List.of("kind", VERSION), "kind");

  private DatabaseCopier() {}

  /** Replaces a database's data with another's of its schema, and returns the count of records. */
  static long replace(Handle from, Handle to) throws SQLException {
    long records = replace(RECORDS, from, to);
    replace(SET_ASIDE, from, to);
    if (!schemaOf(from).equals("1")) {
      replace(VERSIONS, from, to);
    }
    return records;
  }

  /** The version of the last migration that a database has had. */
  static String schemaOf(Handle database) {
    return database
        .select("SELECT version FROM sojourn_schema ORDER BY installed_rank DESC LIMIT 1")
        .mapTo(String.class)
        .one();
  }

  /** The names of the servers that have records of their own. */
  static List<String> serversOf(Handle database) {
    return database
        .select("SELECT DISTINCT owner FROM sojourn_record WHERE owner LIKE 'server:%' ORDER BY 1")
        .mapTo(String.class)
        .map(owner -> owner.substring("server:".length()))
        .list();
  }

  private static long replace(Table table, Handle from, Handle to) throws SQLException {
    to.execute("DELETE FROM " + table.name);
    String columns = String.join(", ", table.columns);
    String blanks = String.join(", ", Collections.nCopies(table.columns.size(), "?"));
    String select = "SELECT %s FROM %s ORDER BY %s".formatted(columns, table.name, table.order);
    String insert = "INSERT INTO %s (%s) VALUES (%s)".formatted(table.name, columns, blanks);
    try (Statement reading = from.getConnection().createStatement();
        PreparedStatement writing = to.getConnection().prepareStatement(insert)) {
      reading.setFetchSize(BATCH);
      long count = 0;
      try (ResultSet row = reading.executeQuery(select)) {
        while (row.next()) {
          bind(table, row, writing);
          if (++count % BATCH == 0) {
            writing.executeBatch();
          }
        }
      }
      writing.executeBatch();
      return count;
    }
  }

  private static void bind(Table table, ResultSet row, PreparedStatement insert)
      throws SQLException {
    for (int column = 1; column <= table.columns.size(); column++) {
      if (table.columns.get(column - 1).equals(BODY)) {
        byte[] body = row.getBytes(column);
        // SQLite's driver reads an empty blob as null.
        insert.setBytes(column, body == null ? new byte[0] : body);
      } else if (table.columns.get(column - 1).equals(VERSION)) {
        insert.setInt(column, row.getInt(column));
      } else {
        insert.setString(column, row.getString(column));
      }
    }
    insert.addBatch();
  }
}
