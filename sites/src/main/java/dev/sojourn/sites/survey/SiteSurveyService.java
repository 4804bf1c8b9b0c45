package dev.sojourn.sites.survey;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.sites.ledger.DiscoveredSiteRecord;
import dev.sojourn.sites.ledger.SiteLedgerSavedData;
import dev.sojourn.sites.ledger.SiteLifecycle;
import dev.sojourn.sites.type.SiteTypeDefinition;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The formal survey: finds the nearby marker or host structure, finds or creates its ledger record,
 * and gives the player its reference.
 */
public final class SiteSurveyService {
  private final SiteCandidateFinder finder;
  private final Supplier<SiteTypeRegistry> types;
  private final SiteLedgerSavedData ledger;
  private final LastSurveyedSites pending;
  private final RecordRepository recordRepository;
  private final SiteSearchLimiter limiter;

  public SiteSurveyService(
      SiteCandidateFinder finder,
      Supplier<SiteTypeRegistry> types,
      SiteLedgerSavedData ledger,
      LastSurveyedSites pending,
      RecordRepository recordRepository,
      Executor tick) {
    this.finder = finder;
    this.types = types;
    this.ledger = ledger;
    this.pending = pending;
    this.recordRepository = recordRepository;
    this.limiter = new SiteSearchLimiter(tick);
  }

  /** {@code surveyed} is called once a survey that found a site is durable. */
  public void survey(Player player, Consumer<DiscoveredSiteRecord> surveyed) {
    limiter.run(
        player,
        () -> finder.at(player.location()),
        found ->
            found.ifPresentOrElse(
                candidate -> record(player, candidate, surveyed),
                () -> player.tell(Message.of("site.survey.nothing"))));
  }

  private void record(
      Player player, SiteCandidate candidate, Consumer<DiscoveredSiteRecord> surveyed) {
    Optional<DiscoveredSiteRecord> known =
        ledger.at(candidate.coordinate()).filter(record -> !supersedes(candidate, record));
    String typeId = known.map(DiscoveredSiteRecord::siteTypeId).orElse(candidate.siteTypeId());
    Optional<SiteTypeDefinition> type = types.get().find(typeId);
    if (type.isEmpty()) {
      player.tell(Message.of("site.refused.type-removed").with("type", typeId));
    } else if (!recordRepository.isAccepting()) {
      player.tell(RecordRepository.UNAVAILABLE);
    } else {
      Commit commit = recordRepository.begin();
      DiscoveredSiteRecord record =
          known.orElseGet(() ->
              ledger.discover(
                  commit, candidate.coordinate(), type.get(), candidate.key(), candidate.biome()));
      pending.remember(commit, player, record.ref());
      commit.then(() -> surveyed.accept(record)).submit();
    }
  }

  /** Only an author's marker can change the type of a site that is already in the ledger. */
  private boolean supersedes(SiteCandidate candidate, DiscoveredSiteRecord record) {
    return finder.isMarker(candidate)
        && !candidate.siteTypeId().equals(record.siteTypeId())
        && record.lifecycle() != SiteLifecycle.ACTIVE;
  }
}
