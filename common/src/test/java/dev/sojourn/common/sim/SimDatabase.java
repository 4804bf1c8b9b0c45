package dev.sojourn.common.sim;

import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.common.storage.RecordStore;
import dev.sojourn.common.storage.RecordWrite;
import dev.sojourn.common.storage.TakeoverPolicy;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** The simulation's durable records. They outlive the simulated servers that use them. */
public final class SimDatabase {
  private final Map<RecordKey, RecordBytes> records = new LinkedHashMap<>();
  private final List<RecordWrite.SetAside> setAside = new ArrayList<>();
  private final Map<TakeoverPolicy, Set<String>> kinds = new EnumMap<>(TakeoverPolicy.class);
  private final UnaryOperator<CommitSink> interceptor;
  private String server = RecordStore.DEFAULT_SERVER;
  private boolean broken;
  private Optional<SimBank> bank = Optional.empty();

  public SimDatabase() {
    this(UnaryOperator.identity());
  }

  /** {@code wiring} wraps the commit path of each new connection. */
  public SimDatabase(UnaryOperator<CommitSink> interceptor) {
    this.interceptor = interceptor;
  }

  /** The part of a shared database that a server of this name sees. */
  public static SimDatabase ofServer(String name) {
    SimDatabase database = new SimDatabase();
    database.server = name;
    return database;
  }

  /** Moves every player's records to another server's part, as their leases would move. */
  public void handPlayersTo(SimDatabase other) {
    Map<RecordKey, RecordBytes> players =
        records(key -> key.scope() instanceof RecordScope.OfPlayer);
    records.keySet().removeAll(players.keySet());
    other.records.putAll(players);
  }

  /** Makes each server that starts on this database from now on keep its money in that bank. */
  public void useBank(SimBank outside) {
    bank = Optional.of(outside);
  }

  Optional<SimBank> bank() {
    return bank;
  }

  /** Makes every write fail, as a full disk does, or work again. */
  public void setBroken(boolean broken) {
    this.broken = broken;
  }

  public boolean isBroken() {
    return broken;
  }

  public Optional<RecordBytes> find(RecordKey key) {
    return Optional.ofNullable(records.get(key));
  }

  public Map<RecordKey, RecordBytes> records(Predicate<RecordKey> wanted) {
    Map<RecordKey, RecordBytes> found = new LinkedHashMap<>(records);
    found.keySet().removeIf(wanted.negate());
    return found;
  }

  public Map<RecordKey, RecordBytes> recordsOfKind(String kind) {
    return records(key -> key.kind().equals(kind));
  }

  public List<RecordWrite.SetAside> setAside() {
    return List.copyOf(setAside);
  }

  /** The kinds of record in the commits that used this takeover policy. */
  public Set<String> kindsCommittedWith(TakeoverPolicy choice) {
    return Set.copyOf(kinds.getOrDefault(choice, Set.of()));
  }

  /** Changes a record at once. A test may use it to plant or damage one. */
  public void apply(RecordWrite write) {
    switch (write) {
      case RecordWrite.Put(RecordKey key, RecordBytes body) -> records.put(key, body);
      case RecordWrite.PutIfAbsent(RecordKey key, RecordBytes body) ->
          records.putIfAbsent(key, body);
      case RecordWrite.Delete(RecordKey key) -> records.remove(key);
      case RecordWrite.SetAside unreadable -> {
        records.remove(unreadable.key());
        setAside.add(unreadable);
      }
    }
  }

  void note(List<RecordWrite> writes, TakeoverPolicy choice) {
    Set<String> noted = kinds.computeIfAbsent(choice, unused -> new HashSet<>());
    writes.forEach(write -> noted.add(write.key().kind()));
  }

  String server() {
    return server;
  }

  CommitSink connect(CommitSink direct) {
    return interceptor.apply(direct);
  }
}
