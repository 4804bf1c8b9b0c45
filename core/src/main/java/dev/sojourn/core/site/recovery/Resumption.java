package dev.sojourn.core.site.recovery;

import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.site.feedback.SiteFeedbackService;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.Lifecycle;
import dev.sojourn.core.site.ledger.SiteLedgerSavedData;
import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Checkpoint;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.storage.Key;
import dev.sojourn.core.storage.Owner;
import java.util.Collection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Resumes the activations that a stop or a crash interrupted, each from its checkpoint. */
public final class Resumption {
  private static final Logger LOG = LoggerFactory.getLogger(Resumption.class);

  private final SiteLedgerSavedData ledger;
  private final SiteRuntimeRegistry registry;
  private final SiteFeedbackService feedback;
  private final Encounters encounters;
  private final Journal journal;

  public Resumption(
      SiteLedgerSavedData ledger,
      SiteRuntimeRegistry registry,
      SiteFeedbackService feedback,
      Encounters encounters,
      Journal journal) {
    this.ledger = ledger;
    this.registry = registry;
    this.feedback = feedback;
    this.encounters = encounters;
    this.journal = journal;
  }

  /** Call it once, before anyone joins: it walks the whole ledger. */
  public void resume(Collection<Checkpoint> checkpoints) {
    for (Checkpoint checkpoint : checkpoints) {
      try {
        resume(checkpoint);
      } catch (RuntimeException unusable) {
        journal.setAside(
            new Key(Owner.SERVER, Checkpoint.KIND.name(), checkpoint.id()),
            Checkpoint.KIND.encode().apply(checkpoint),
            unusable.toString());
      }
    }
    Commit commit = journal.begin();
    for (DiscoveredSiteRecord orphan :
        ledger.page(0, ledger.size()).stream().filter(this::isOrphan).toList()) {
      LOG.warn(
          "The site {} was active and has no checkpoint. It can be woken again.", orphan.ref());
      ledger.write(commit, orphan.reopened());
    }
    commit.submit();
  }

  private void resume(Checkpoint checkpoint) {
    SiteRef ref = checkpoint.charter().ref();
    if (ledger.resolve(ref).filter(record -> record.lifecycle() == Lifecycle.ACTIVE).isEmpty()) {
      throw new IllegalStateException("The ledger has no active site " + ref);
    }
    ActiveSiteRuntime site = new ActiveSiteRuntime(checkpoint, encounters);
    site.crew().await();
    registry.register(site);
    feedback.present(site);
  }

  private boolean isOrphan(DiscoveredSiteRecord record) {
    return record.lifecycle() == Lifecycle.ACTIVE && registry.at(record.coordinate()).isEmpty();
  }
}
