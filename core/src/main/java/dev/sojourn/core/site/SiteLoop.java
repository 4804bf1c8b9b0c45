package dev.sojourn.core.site;

import dev.sojourn.core.platform.Guard;
import dev.sojourn.core.site.activation.Muster;
import dev.sojourn.core.site.feedback.SiteFeedbackService;
import dev.sojourn.core.site.objective.ObjectiveRuntimeService;
import dev.sojourn.core.site.pressure.PressureRuntimeService;
import dev.sojourn.core.site.recovery.Ending;
import dev.sojourn.core.site.recovery.GuardianLoot;
import dev.sojourn.core.site.recovery.RecoveryService;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.storage.Commit;
import java.util.List;
import java.util.Optional;

/**
 * Ticks every active site: its members' presence, pressure, objectives, and then its ending or its
 * feedback.
 */
record SiteLoop(
    SiteRuntimeRegistry registry,
    Muster muster,
    PressureRuntimeService pressure,
    ObjectiveRuntimeService objectives,
    SiteFeedbackService feedback,
    RecoveryService recovery,
    GuardianLoot loot,
    SiteRecords records) {
  void tick() {
    for (ActiveSiteRuntime site : registry.all()) {
      Guard.run("A site's tick", () -> tick(site));
    }
  }

  /** Stores each site as it stands, and takes its mobs out of the world. */
  void suspend() {
    Commit commit = records.journal().begin();
    for (ActiveSiteRuntime site : registry.all()) {
      site.checkpoint().store(commit);
      registry.unregister(site);
      site.close();
    }
    commit.submit();
  }

  private void tick(ActiveSiteRuntime site) {
    Runnable welcome = muster.tick(site);
    if (!site.crew().isAwaited()) {
      pressure.tick(site);
      if (site.stability() > 0) {
        objectives.tick(site);
      }
    }
    loot.pay(site);
    ending(site)
        .ifPresentOrElse(ending -> recovery.resolve(site, ending), () -> show(site, welcome));
  }

  private Optional<Ending> ending(ActiveSiteRuntime site) {
    if (objectives.isComplete(site)) {
      return Optional.of(Ending.COMPLETED);
    }
    if (site.stability() == 0) {
      return Optional.of(Ending.COLLAPSE);
    }
    return site.crew().graceLeft() <= 0 ? Optional.of(Ending.RETREAT) : Optional.empty();
  }

  private void show(ActiveSiteRuntime site, Runnable welcome) {
    List<Cue> cues = site.takeCues();
    if (cues.stream().anyMatch(cue -> cue.kind().isMilestone())) {
      Commit commit = records.journal().begin();
      site.checkpoint().store(commit);
      feedback.hold(site, commit, cues);
      commit.then(welcome).submit();
    } else if (!cues.isEmpty()) {
      feedback.play(site, cues);
    }
    feedback.tick(site, records.time().now());
  }
}
