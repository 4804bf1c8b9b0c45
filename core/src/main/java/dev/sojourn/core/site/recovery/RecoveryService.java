package dev.sojourn.core.site.recovery;

import dev.sojourn.core.site.feedback.SiteFeedbackService;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.Lifecycle;
import dev.sojourn.core.site.ledger.SiteLedgerSavedData;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Checkpoint;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.site.type.RecoveryRule;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.storage.Journal;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Ends an activation, exactly once. The updated ledger record, the checkpoint's removal and every
 * member's reward are one commit, so a crash leaves either the active site or all of its results.
 */
public final class RecoveryService {
  private final Supplier<SiteTypes> types;
  private final SiteLedgerSavedData ledger;
  private final SiteRuntimeRegistry registry;
  private final SiteFeedbackService feedback;
  private final Payout payout;
  private final Journal journal;
  private final GameTime time;

  public RecoveryService(
      Supplier<SiteTypes> types,
      SiteLedgerSavedData ledger,
      SiteRuntimeRegistry registry,
      SiteFeedbackService feedback,
      Payout payout,
      Journal journal,
      GameTime time) {
    this.types = types;
    this.ledger = ledger;
    this.registry = registry;
    this.feedback = feedback;
    this.payout = payout;
    this.journal = journal;
    this.time = time;
  }

  /**
   * Reopens each site that collapsed for good, if its type has gained a cooldown since. It walks
   * the whole ledger.
   */
  public void reopenLost() {
    Commit commit = journal.begin();
    ledger.page(0, ledger.size()).stream()
        .filter(record ->
            record.lifecycle() == Lifecycle.INVALID && currentCooldown(record).isPresent())
        .forEach(record -> ledger.write(commit, record.reopened()));
    commit.submit();
  }

  /** Ends the activation and pays its members. It does nothing if the site has already ended. */
  public void resolve(ActiveSiteRuntime site, Ending ending) {
    if (!registry.unregister(site)) {
      return;
    }
    Commit commit = time.stamp(journal.begin());
    commit.delete(Checkpoint.KIND, site.coordinate().toString());
    DiscoveredSiteRecord record = ledger.at(site.coordinate()).orElseThrow();
    ledger.write(commit, settle(record, site, ending));
    payout.pay(commit, site, record, ending);
    commit.submit();
    site.close();
    feedback.withdraw(site);
  }

  private DiscoveredSiteRecord settle(
      DiscoveredSiteRecord record, ActiveSiteRuntime site, Ending ending) {
    RecoveryRule rule = site.charter().type().recovery();
    return switch (ending) {
      case COMPLETED -> record.settled(Lifecycle.COMPLETED, after(rule.renewalTicks()));
      case RETREAT -> record.retreatedFrom(site.crew().members(), site.nodesDone());
      case COLLAPSE -> {
        Optional<Integer> cooldown = rule.cooldownTicks().or(() -> currentCooldown(record));
        yield record.settled(
            cooldown.isPresent() ? Lifecycle.DISCOVERED : Lifecycle.INVALID, after(cooldown));
      }
    };
  }

  private Optional<Integer> currentCooldown(DiscoveredSiteRecord record) {
    return types.get().find(record.siteTypeId()).flatMap(type -> type.recovery().cooldownTicks());
  }

  private Optional<Long> after(Optional<Integer> ticks) {
    return ticks.map(wait -> time.now() + wait);
  }
}
