package dev.sojourn.sites.survey;

import dev.sojourn.common.player.PlayerDataService;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.sites.ledger.DiscoveredSiteRecord;
import dev.sojourn.sites.ledger.SiteLedgerSavedData;
import dev.sojourn.sites.ledger.SiteLifecycle;
import dev.sojourn.sites.ledger.SiteRef;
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
  private static final RecordKind<SiteRef> LAST_SURVEYED =
      RecordKind.json("site_pending", SiteRef.class);

  private final SiteCandidateFinder finder;
  private final Supplier<SiteTypeRegistry> types;
  private final SiteLedgerSavedData ledger;
  private final RecordRepository recordRepository;
  private final PlayerDataService playerDataService;
  private final SiteSearchLimiter limiter;

  public SiteSurveyService(
      SiteCandidateFinder finder,
      Supplier<SiteTypeRegistry> types,
      SiteLedgerSavedData ledger,
      RecordRepository recordRepository,
      PlayerDataService playerDataService,
      Executor tick) {
    this.finder = finder;
    this.types = types;
    this.ledger = ledger;
    this.recordRepository = recordRepository;
    this.limiter = new SiteSearchLimiter(tick);
    this.playerDataService = playerDataService;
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

  /** The reference of the last site that the player surveyed on this server. */
  public Optional<SiteRef> lastSurveyed(Player player) {
    return playerDataService.of(player).getForThisServer(LAST_SURVEYED);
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
      playerDataService.of(player).putForThisServer(commit, LAST_SURVEYED, record.ref());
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
