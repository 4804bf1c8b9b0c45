package dev.sojourn.core.site.command;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.Lifecycle;
import dev.sojourn.core.site.ledger.SiteLedgerSavedData;
import dev.sojourn.core.site.recovery.Ending;
import dev.sojourn.core.site.recovery.RecoveryService;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** {@code /site list}, {@code /site abort} and {@code /site reset}. */
public final class LedgerControls {
  private static final Permission ADMIN = Permission.operators("sojourn.site.admin");
  private static final Argument<Integer> PAGE = Argument.integer("page", 1, Integer.MAX_VALUE);

  private final SiteLedgerSavedData ledger;
  private final SiteRuntimeRegistry registry;
  private final RecoveryService recovery;
  private final Reports reports;
  private final Journal journal;

  public LedgerControls(
      SiteLedgerSavedData ledger,
      SiteRuntimeRegistry registry,
      RecoveryService recovery,
      Reports reports,
      Journal journal) {
    this.ledger = ledger;
    this.registry = registry;
    this.recovery = recovery;
    this.reports = reports;
    this.journal = journal;
  }

  public Command addTo(Command site) {
    return site.sub(
            sub("list")
                .mayTake(PAGE)
                .runs((sender, given) -> reports.list(sender, given.find(PAGE).orElse(1))))
        .sub(onRecord("abort", this::abort))
        .sub(onRecord("reset", this::reset));
  }

  static Command sub(String name) {
    return PlayerControls.sub(name).requires(ADMIN);
  }

  /** Makes a change unless the store is failing, and says so once it is durable. */
  static void change(Journal journal, Sender sender, Message done, Consumer<Commit> change) {
    if (!journal.isAccepting()) {
      sender.tell(Journal.UNAVAILABLE);
      return;
    }
    Commit commit = journal.begin();
    change.accept(commit);
    commit.then(() -> sender.tell(done)).submit();
  }

  /**
   * A subcommand that acts on one site. With no reference, it is the site where the player stands.
   */
  private Command onRecord(String name, BiConsumer<Sender, DiscoveredSiteRecord> action) {
    return sub(name)
        .mayTake(References.ARGUMENT)
        .runs((sender, given) ->
            given
                .find(References.ARGUMENT)
                .map(text -> named(sender, text))
                .orElseGet(() -> here(sender))
                .ifPresent(record -> action.accept(sender, record)));
  }

  private Optional<DiscoveredSiteRecord> named(Sender sender, String text) {
    return References.read(sender, text)
        .flatMap(ref ->
            orTell(
                ledger.resolve(ref),
                sender,
                Message.of("site.refused.unknown").with("reference", text)));
  }

  private Optional<DiscoveredSiteRecord> here(Sender sender) {
    return orTell(
        sender instanceof Player player ? around(player.location()) : Optional.empty(),
        sender,
        Message.of("site.admin.which"));
  }

  /**
   * The active site whose edge surrounds the place, even if another site's anchor is nearer;
   * otherwise the nearest site.
   */
  private Optional<DiscoveredSiteRecord> around(Location place) {
    return registry
        .covering(place.world(), place.chunk().key())
        .filter(site -> site.footprint().contains(place))
        .flatMap(site -> ledger.at(site.coordinate()))
        .or(() -> nearest(place));
  }

  private Optional<DiscoveredSiteRecord> nearest(Location place) {
    return place.chunk().around(2).stream()
        .flatMap(chunk -> ledger.anchoredIn(place.world(), chunk).stream())
        .min(Comparator.comparingDouble(record -> record.coordinate().distanceOverGround(place)));
  }

  private void abort(Sender sender, DiscoveredSiteRecord record) {
    orTell(registry.at(record.coordinate()), sender, about("site.admin.not-active", record))
        .ifPresent(site ->
            change(
                journal,
                sender,
                about("site.admin.aborted", record),
                commit -> recovery.resolve(site, Ending.RETREAT)));
  }

  private void reset(Sender sender, DiscoveredSiteRecord record) {
    if (record.lifecycle() == Lifecycle.ACTIVE) {
      sender.tell(about("site.admin.abort-first", record));
    } else {
      change(
          journal,
          sender,
          about("site.admin.reset", record),
          commit -> ledger.write(commit, record.reopened()));
    }
  }

  private static Message about(String key, DiscoveredSiteRecord record) {
    return Message.of(key).with("reference", record.ref().toString());
  }

  private static <T> Optional<T> orTell(Optional<T> value, Sender sender, Message otherwise) {
    if (value.isEmpty()) {
      sender.tell(otherwise);
    }
    return value;
  }
}
