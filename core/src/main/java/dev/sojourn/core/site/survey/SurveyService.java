package dev.sojourn.core.site.survey;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.Lifecycle;
import dev.sojourn.core.site.ledger.SiteLedgerSavedData;
import dev.sojourn.core.site.type.SiteTypeDefinition;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * The formal survey: finds the nearby marker or host structure, finds or creates its ledger record,
 * and gives the player its reference.
 */
public final class SurveyService {
  private final Hosts hosts;
  private final Supplier<SiteTypes> types;
  private final SiteLedgerSavedData ledger;
  private final PendingReferences pending;
  private final Journal journal;
  private final BiConsumer<Player, DiscoveredSiteRecord> surveyed;
  private final Searches searches;

  /** {@code surveyed} is called for each survey once it is durable. */
  public SurveyService(
      Hosts hosts,
      Supplier<SiteTypes> types,
      SiteLedgerSavedData ledger,
      PendingReferences pending,
      Journal journal,
      Executor tick,
      BiConsumer<Player, DiscoveredSiteRecord> surveyed) {
    this.hosts = hosts;
    this.types = types;
    this.ledger = ledger;
    this.pending = pending;
    this.journal = journal;
    this.surveyed = surveyed;
    this.searches = new Searches(tick);
  }

  public void survey(Player player) {
    searches.run(
        player,
        () -> hosts.at(player.location()),
        found ->
            found.ifPresentOrElse(
                host -> record(player, host),
                () -> player.tell(Message.of("site.survey.nothing"))));
  }

  private void record(Player player, Host host) {
    Optional<DiscoveredSiteRecord> known =
        ledger.at(host.coordinate()).filter(record -> !supersedes(host, record));
    String typeId = known.map(DiscoveredSiteRecord::siteTypeId).orElse(host.siteTypeId());
    Optional<SiteTypeDefinition> type = types.get().find(typeId);
    if (type.isEmpty()) {
      player.tell(Message.of("site.refused.type-removed").with("type", typeId));
    } else if (!journal.isAccepting()) {
      player.tell(Journal.UNAVAILABLE);
    } else {
      Commit commit = journal.begin();
      DiscoveredSiteRecord record =
          known.orElseGet(() ->
              ledger.discover(commit, host.coordinate(), type.get(), host.key(), host.biome()));
      pending.hand(commit, player, record.ref());
      commit.then(() -> surveyed.accept(player, record)).submit();
    }
  }

  /** Only an author's marker can change the type of a site that is already in the ledger. */
  private boolean supersedes(Host host, DiscoveredSiteRecord record) {
    return hosts.isMarker(host)
        && !host.siteTypeId().equals(record.siteTypeId())
        && record.lifecycle() != Lifecycle.ACTIVE;
  }
}
