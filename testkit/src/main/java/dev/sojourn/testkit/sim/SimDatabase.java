package dev.sojourn.testkit.sim;

import dev.sojourn.core.storage.Blob;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.OnTakeover;
import dev.sojourn.core.storage.Owner;
import dev.sojourn.core.storage.Store;
import dev.sojourn.core.storage.Write;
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
  private final Map<Key, Blob> records = new LinkedHashMap<>();
  private final List<Write.SetAside> setAside = new ArrayList<>();
  private final Map<OnTakeover, Set<String>> kinds = new EnumMap<>(OnTakeover.class);
  private final UnaryOperator<Conduit> wiring;
  private String server = Store.DEFAULT_SERVER;
  private boolean broken;

  public SimDatabase() {
    this(UnaryOperator.identity());
  }

  /** {@code wiring} wraps the commit path of each new connection. */
  public SimDatabase(UnaryOperator<Conduit> wiring) {
    this.wiring = wiring;
  }

  /** The part of a shared database that a server of this name sees. */
  public static SimDatabase ofServer(String name) {
    SimDatabase database = new SimDatabase();
    database.server = name;
    return database;
  }

  /** Moves every player's records to another server's part, as their leases would move. */
  public void handPlayersTo(SimDatabase other) {
    Map<Key, Blob> players = records(key -> key.owner() instanceof Owner.OfPlayer);
    records.keySet().removeAll(players.keySet());
    other.records.putAll(players);
  }

  /** Makes every write fail, as a full disk does, or work again. */
  public void setBroken(boolean broken) {
    this.broken = broken;
  }

  public boolean isBroken() {
    return broken;
  }

  public Optional<Blob> find(Key key) {
    return Optional.ofNullable(records.get(key));
  }

  public Map<Key, Blob> records(Predicate<Key> wanted) {
    Map<Key, Blob> found = new LinkedHashMap<>(records);
    found.keySet().removeIf(wanted.negate());
    return found;
  }

  public Map<Key, Blob> recordsOfKind(String kind) {
    return records(key -> key.kind().equals(kind));
  }

  public List<Write.SetAside> setAside() {
    return List.copyOf(setAside);
  }

  /** The kinds of record in the commits that used this takeover policy. */
  public Set<String> kindsThat(OnTakeover choice) {
    return Set.copyOf(kinds.getOrDefault(choice, Set.of()));
  }

  /** Changes a record at once. A test may use it to plant or damage one. */
  public void apply(Write write) {
    switch (write) {
      case Write.Put(Key key, Blob body) -> records.put(key, body);
      case Write.PutIfAbsent(Key key, Blob body) -> records.putIfAbsent(key, body);
      case Write.Delete(Key key) -> records.remove(key);
      case Write.SetAside unreadable -> {
        records.remove(unreadable.key());
        setAside.add(unreadable);
      }
    }
  }

  void note(List<Write> writes, OnTakeover choice) {
    Set<String> noted = kinds.computeIfAbsent(choice, unused -> new HashSet<>());
    writes.forEach(write -> noted.add(write.key().kind()));
  }

  String server() {
    return server;
  }

  Conduit connect(Conduit direct) {
    return wiring.apply(direct);
  }
}
