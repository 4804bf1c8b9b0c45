package dev.sojourn.core.site.pressure;

import dev.sojourn.core.effect.ActivityEffects;
import dev.sojourn.core.encounter.Encounters;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Scheduler;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.site.type.RuntimeParameters;
import dev.sojourn.core.site.type.SitePhase;
import dev.sojourn.core.stage.Vitals;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Applies pressure to a site: it lowers stability, advances the phases, and creates disturbances
 * and guardians. It stores nothing.
 */
public final class PressureRuntimeService {
  private static final int TICKS_PER_MINUTE = 60 * Scheduler.TICKS_PER_SECOND;
  private static final Duration WAKING_GRACE = Duration.ofSeconds(5);

  private final SiteRuntimeRegistry registry;
  private final Guardians guardians;
  private final Hazard contamination;
  private final Hazard tremor;
  private final Hazard haunting;

  public PressureRuntimeService(
      SiteRuntimeRegistry registry,
      Encounters encounters,
      Vitals vitals,
      ActivityEffects effects,
      RandomGenerator random) {
    this.registry = registry;
    this.guardians = new Guardians(encounters, random);
    this.contamination = new Contamination(vitals);
    this.tremor = new Tremor(vitals, random);
    this.haunting = new Haunting(effects, guardians);
  }

  /** Until closed, a member's death costs their site stability, and they respawn at its anchor. */
  public Handle start(Events events) {
    Handles handles = new Handles();
    handles.add(
        events.on(
            PlayerEvent.Died.class,
            died ->
                siteOf(died)
                    .ifPresent(
                        site -> site.shiftStability(-site.parameters().stability().perDeath()))));
    handles.add(
        events.on(
            PlayerEvent.Respawning.class,
            back -> siteOf(back).ifPresent(site -> back.redirect(site.coordinate().location()))));
    handles.add(
        events.on(
            PlayerEvent.Respawned.class,
            back -> siteOf(back).ifPresent(site -> back.player().protect(WAKING_GRACE))));
    return handles;
  }

  public void tick(ActiveSiteRuntime site) {
    double pace = site.charter().resonance().state().pace();
    site.growOlder();
    RuntimeParameters.Stability rule = site.parameters().stability();
    double perMinute =
        rule.decay() * site.adjustment().decay() + rule.perGuardian() * site.standingGuardians();
    site.shiftStability(-pace * perMinute / TICKS_PER_MINUTE);
    advancePhase(site);
    guardians.tick(site);
    Hazard hazard = hazardOf(site);
    hazard.tick(site);
    if (site.untilPulse().elapse(pace)) {
      site.untilPulse().set(site.parameters().phase(site.phase()).pulseTicks());
      site.crew().present().forEach(member -> hazard.pulse(site, member));
    }
  }

  private void advancePhase(ActiveSiteRuntime site) {
    for (SitePhase next : List.of(SitePhase.CRITICAL, SitePhase.SURGE)) {
      if (next.compareTo(site.phase()) > 0
          && site.steadiness() < site.parameters().phase(next).below()) {
        site.enter(next);
        site.cue(Cue.Kind.PHASE, site.coordinate().anchor());
        guardians.sendWaves(site);
      }
    }
  }

  private Hazard hazardOf(ActiveSiteRuntime site) {
    return switch (site.parameters().pressure().kind()) {
      case CONTAMINATION -> contamination;
      case TREMOR -> tremor;
      case HAUNTING -> haunting;
    };
  }

  private Optional<ActiveSiteRuntime> siteOf(PlayerEvent event) {
    return registry.heldBy(event.player().id());
  }
}
