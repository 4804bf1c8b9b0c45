package dev.sojourn.common.player;

import dev.sojourn.common.audit.AuditLine;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordBytes;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.common.storage.TakeoverPolicy;
import dev.sojourn.platform.HostInventorySaves;
import dev.sojourn.platform.HostPlayerSaves;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.game.InventorySnapshots;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps one online player's items safe on a host that saves them apart from our commits.
 *
 * <p>It counts what Sojourn gives and takes, twice. The {@link SavedLedger} changes in the same
 * tick as the inventory, and is saved with it. The {@link StoredLedger} changes in the commit.
 * After a crash either may be the older, and their difference is what the inventory lacks or has
 * too much of. Correcting that changes only the inventory and the saved ledger, so another crash at
 * any moment leaves a difference that is still right. What does not fit, or is not there to take,
 * stays in the difference and is tried again whenever the player is saved.
 *
 * <p>On the player's thread.
 */
final class ItemLedger {
  private static final Logger LOG = LoggerFactory.getLogger(ItemLedger.class);

  /** Where the player stood at their latest commit, and which of their positions that was. */
  private record Position(long number, Location location) {
    static final RecordKind<Position> KIND = RecordKind.json("committed_position", Position.class);
  }

  private final Player player;
  private final PlayerData playerData;
  private final HostPlayerSaves host;
  private final Collection<RecordKind<?>> stateKinds;
  private final String id;

  /** Ahead of the record by the changes that wait for the player's next save. */
  private StoredLedger stored;

  /** The saved ledger's items, counted in the stored ledger's generation. */
  private ItemTally applied = ItemTally.EMPTY;

  private volatile long durableGeneration;
  private long positions;
  private @Nullable SavedLedger written;
  private boolean tracking;
  private boolean returning;

  ItemLedger(
      Player player,
      PlayerData playerData,
      HostPlayerSaves host,
      Collection<RecordKind<?>> stateKinds,
      String server) {
    this.player = player;
    this.playerData = playerData;
    this.host = host;
    this.stateKinds = stateKinds;
    id = host.sharedName().map(name -> "shared/" + name).orElse("server/" + server);
    stored = playerData.get(StoredLedger.KIND, id).orElse(StoredLedger.EMPTY);
  }

  /** Brings a player who has just joined into line with the database. */
  void recover(RecordRepository recordRepository) {
    // If this were lost in silence, the saved ledger would move to a generation that is not stored.
    Commit commit = recordRepository.begin().onTakeover(TakeoverPolicy.DROP);
    Optional<SavedLedger> readable = readSaved();
    SavedLedger saved = readable.orElse(SavedLedger.EMPTY);
    if (readable.isEmpty() || stored.settledSince(saved.generation()).isEmpty()) {
      LOG.warn(
          "The save of {} does not belong with this database, so their inventory is taken as it is",
          player.name());
      stored = new StoredLedger(saved.generation(), saved.items(), List.of());
      playerData.remove(commit, Position.KIND, recordRepository.server());
    } else if (stored.generation() > 0 || !saved.equals(SavedLedger.EMPTY)) {
      // Otherwise the player has not had a ledger yet, and the database's records are the only
      // ones.
      stateKinds.forEach(kind -> restoreRecord(commit, kind, saved));
    }
    durableGeneration = stored.generation();
    if (saved.generation() == stored.generation() && host.isLedgerFromSave(player)) {
      stored = stored.settle(saved.items());
    }
    applied = saved.items().minus(stored.settledSince(saved.generation()).orElseThrow());
    positions = saved.positions();
    long generation = stored.generation();
    commit.then(() -> durableGeneration = generation);
    if (!stored.items().minus(applied).entries().isEmpty()) {
      LOG.info("The save of {} is out of step with the database, and is corrected", player.name());
    }
    save(commit);
    commit.submit();
    if (stored.items().minus(applied).entries().stream().anyMatch(due -> due.count() > 0)) {
      player.tell(Message.of("player.items-waiting"));
    }
  }

  /**
   * Moves a player whose save is older than their last commit to where that commit had them. Runs
   * bring their members back themselves, and send everybody else out.
   */
  void recoverPosition(Predicate<String> isDungeonWorld) {
    Position last = playerData.getForThisServer(Position.KIND).orElse(null);
    if (last == null || last.number <= positions) {
      return;
    }
    Runnable done =
        () -> {
          returning = false;
          positions = last.number;
          if (player.isOnline()) {
            writeSaved();
          }
        };
    if (isDungeonWorld.test(last.location.world())
        || isDungeonWorld.test(player.location().world())) {
      done.run();
    } else {
      returning = true;
      player.teleport(last.location, result -> done.run());
    }
  }

  /** Runs work, and counts whatever it does to the inventory as Sojourn's change. */
  <T> T track(Supplier<T> work) {
    if (tracking) {
      return work.get();
    }
    List<Item> before = inventory().contents(player);
    tracking = true;
    try {
      return work.get();
    } finally {
      tracking = false;
      List<Item> after = inventory().contents(player);
      if (!after.equals(before)) {
        count(ItemTally.of(after).minus(ItemTally.of(before)));
      }
    }
  }

  /** Counts a change that is made to the inventory in this tick. */
  void count(ItemTally change) {
    stored = stored.plus(change);
    applied = applied.plus(change);
    writeSaved();
  }

  /** Adds the changes since the last save to a commit, and corrects what can be corrected now. */
  void save(Commit commit) {
    playerData.put(commit, StoredLedger.KIND, id, stored);
    // The host's rules may drop or clear what a dead player carries.
    if (player.isOnline() && player.isAlive() && !tracking && !applied.equals(stored.items())) {
      stored.items().minus(applied).entries().stream()
          .sorted(Comparator.comparing(due -> due.count() > 0)) // Taking makes room.
          .forEach(due -> correct(due.item(), due.count()));
    }
    writeSaved();
  }

  /** Adds the player's position to a commit, since it may be what they have paid for. */
  void savePosition(Commit commit) {
    if (player.isOnline() && !returning) {
      playerData.putForThisServer(
          commit, Position.KIND, new Position(++positions, player.location()));
    }
  }

  private void correct(Item item, int due) {
    Item stack = item.withCount(Math.abs(due));
    int moved = due > 0 ? inventory().add(player, stack) : -inventory().remove(player, stack);
    // A lent item that is missing has been used, and is not owed.
    boolean forgiven = due < 0 && item.tag(InventorySnapshots.LENT).isPresent();
    applied = applied.plus(ItemTally.of(item, forgiven ? due : moved));
    if (moved != 0) {
      AuditLine.action("recover", player)
          .with("item", item.material())
          .with("count", moved)
          .write();
    }
  }

  /** Teleport changes no items, so a host that runs nothing else never gets here. */
  private HostInventorySaves inventory() {
    return (HostInventorySaves) host;
  }

  private Optional<SavedLedger> readSaved() {
    try {
      return Optional.of(
          host.readLedger(player)
              .map(RecordBytes::of)
              .map(SavedLedger.KIND.decode())
              .orElse(SavedLedger.EMPTY));
    } catch (RuntimeException unreadable) {
      LOG.warn("The ledger of {} cannot be read: {}", player.name(), unreadable.getMessage());
      return Optional.empty();
    }
  }

  private void writeSaved() {
    long generation = durableGeneration;
    Map<String, String> records = new HashMap<>();
    stateKinds.forEach(kind -> encodeRecord(kind).ifPresent(it -> records.put(kind.name(), it)));
    ItemTally items = applied.plus(stored.settledSince(generation).orElseThrow());
    SavedLedger now = new SavedLedger(generation, items, positions, records);
    if (!now.equals(written)) {
      host.writeLedger(player, SavedLedger.KIND.encode().apply(now).bytes());
      written = now;
    }
  }

  private <T> Optional<String> encodeRecord(RecordKind<T> kind) {
    return playerData.get(kind).map(kind.encode()).map(RecordBytes::toString);
  }

  private <T> void restoreRecord(Commit commit, RecordKind<T> kind, SavedLedger saved) {
    Optional.ofNullable(saved.records().get(kind.name()))
        .map(RecordBytes::of)
        .map(kind.decode())
        .ifPresentOrElse(
            value -> playerData.put(commit, kind, value), () -> playerData.remove(commit, kind));
  }
}
