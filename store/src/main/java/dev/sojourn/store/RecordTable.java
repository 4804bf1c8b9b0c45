package dev.sojourn.store;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Write;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jdbi.v3.core.statement.Query;

/** The SQL. Every method waits for the database, and throws if it fails. */
final class RecordTable {
  private static final String INSERT =
      "INSERT INTO record (owner, kind, id, body) VALUES (:owner, :kind, :id, :body)"
          + " ON CONFLICT (owner, kind, id) DO ";
  private static final String PUT = INSERT + "UPDATE SET body = excluded.body";
  private static final String PUT_IF_ABSENT = INSERT + "NOTHING";
  private static final String DELETE =
      "DELETE FROM record WHERE owner = :owner AND kind = :kind AND id = :id";
  private static final String SET_ASIDE =
      "INSERT INTO set_aside (owner, kind, id, body, reason)"
          + " VALUES (:owner, :kind, :id, :body, :reason)";
  private static final String SELECT = "SELECT kind, id, body FROM record WHERE owner = :owner";

  private final Jdbi jdbi;
  private final String server;

  RecordTable(DataSource database, String server) {
    this.jdbi = Jdbi.create(database);
    this.server = server;
  }

  /** Applies a {@link Group}'s writes in one transaction. */
  void write(Collection<Write> writes) {
    jdbi.useTransaction(handle -> {
      Batches batches = new Batches(handle);
      writes.forEach(batches::add);
      batches.execute();
    });
  }

  Map<Key, Blob> readServer(String kind) {
    return jdbi.withHandle(handle ->
        read(Owner.SERVER, handle.createQuery(SELECT + " AND kind = :kind").bind("kind", kind)));
  }

  Map<Key, Blob> readPlayer(UUID player) {
    return jdbi.withHandle(handle -> read(new Owner.OfPlayer(player), handle.createQuery(SELECT)));
  }

  private Map<Key, Blob> read(Owner owner, Query query) {
    return query
        .bind("owner", column(owner))
        .reduceResultSet(
            new LinkedHashMap<>(),
            (records, row, unused) -> {
              byte[] body = row.getBytes("body");
              records.put(
                  new Key(owner, row.getString("kind"), row.getString("id")),
                  // The driver reads an empty blob as null.
                  Blob.of(body == null ? new byte[0] : body));
              return records;
            });
  }

  private String column(Owner owner) {
    return switch (owner) {
      case Owner.ThisServer() -> "server:" + server;
      case Owner.OfPlayer(UUID id) -> "player:" + id;
    };
  }

  /** One prepared batch for each statement that a transaction uses. */
  private final class Batches {
    private final Handle handle;
    private final Map<String, PreparedBatch> byStatement = new HashMap<>();

    Batches(Handle handle) {
      this.handle = handle;
    }

    void add(Write write) {
      PreparedBatch row =
          switch (write) {
            case Write.Put(Key key, Blob body) -> row(PUT, key).bind("body", body.bytes());
            case Write.PutIfAbsent(Key key, Blob body) ->
                row(PUT_IF_ABSENT, key).bind("body", body.bytes());
            case Write.Delete(Key key) -> row(DELETE, key);
            case Write.SetAside(Key key, Blob body, String reason) ->
                row(SET_ASIDE, key).bind("body", body.bytes()).bind("reason", reason);
          };
      row.add();
    }

    void execute() {
      byStatement.values().forEach(PreparedBatch::execute);
    }

    private PreparedBatch row(String statement, Key key) {
      return byStatement
          .computeIfAbsent(statement, handle::prepareBatch)
          .bind("owner", column(key.owner()))
          .bind("kind", key.kind())
          .bind("id", key.id());
    }
  }
}
