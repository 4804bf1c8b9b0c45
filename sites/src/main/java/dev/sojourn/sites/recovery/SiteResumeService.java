package dev.sojourn.sites.recovery;

import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordKey;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.common.storage.RecordScope;
import dev.sojourn.gameplay.encounter.EncounterFactory;
import dev.sojourn.sites.feedback.SiteFeedbackService;
import dev.sojourn.sites.ledger.DiscoveredSiteRecord;
import dev.sojourn.sites.ledger.SiteLedgerSavedData;
import dev.sojourn.sites.ledger.SiteLifecycle;
import dev.sojourn.sites.ledger.SiteRef;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.SiteCheckpoint;
import dev.sojourn.sites.runtime.SiteRuntimeRegistry;
import java.util.Collection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Resumes the activations that a stop or a crash interrupted, each from its checkpoint. */
public final class SiteResumeService {
  private static final Logger LOG = LoggerFactory.getLogger(SiteResumeService.class);

  private final SiteLedgerSavedData ledger;
  private final SiteRuntimeRegistry registry;
  private final SiteFeedbackService feedback;
  private final EncounterFactory encounters;
  private final RecordRepository recordRepository;

  public SiteResumeService(
      SiteLedgerSavedData ledger,
      SiteRuntimeRegistry registry,
      SiteFeedbackService feedback,
      EncounterFactory encounters,
      RecordRepository recordRepository) {
    this.ledger = ledger;
    this.registry = registry;
    this.feedback = feedback;
    this.encounters = encounters;
    this.recordRepository = recordRepository;
  }

  /** Call it once, before anyone joins: it walks the whole ledger. */
  public void resume(Collection<SiteCheckpoint> checkpoints) {
    for (SiteCheckpoint checkpoint : checkpoints) {
      try {
        resume(checkpoint);
      } catch (RuntimeException unusable) {
        recordRepository.setAside(
            new RecordKey(RecordScope.SERVER, SiteCheckpoint.KIND.name(), checkpoint.id()),
            SiteCheckpoint.KIND.encode().apply(checkpoint),
            unusable.toString());
      }
    }
    Commit commit = recordRepository.begin();
    for (DiscoveredSiteRecord orphan :
        ledger.page(0, ledger.size()).stream().filter(this::isOrphan).toList()) {
      LOG.warn(
          "The site {} was active and has no checkpoint. It can be woken again.", orphan.ref());
      ledger.write(commit, orphan.reopened());
    }
    commit.submit();
  }

  private void resume(SiteCheckpoint checkpoint) {
    SiteRef ref = checkpoint.setup().ref();
    if (ledger
        .resolve(ref)
        .filter(record -> record.lifecycle() == SiteLifecycle.ACTIVE)
        .isEmpty()) {
      throw new IllegalStateException("The ledger has no active site " + ref);
    }
    ActiveSiteRuntime site = new ActiveSiteRuntime(checkpoint, encounters);
    site.members().pauseUntilMemberReturns();
    registry.register(site);
    feedback.startShowing(site);
  }

  private boolean isOrphan(DiscoveredSiteRecord record) {
    return record.lifecycle() == SiteLifecycle.ACTIVE && registry.at(record.coordinate()).isEmpty();
  }
}
