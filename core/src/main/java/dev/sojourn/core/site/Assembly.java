package dev.sojourn.core.site;

import dev.sojourn.core.command.Command;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.activation.ActivationService;
import dev.sojourn.core.site.activation.Conditions;
import dev.sojourn.core.site.activation.Groundwork;
import dev.sojourn.core.site.activation.Muster;
import dev.sojourn.core.site.activation.Tolls;
import dev.sojourn.core.site.command.Fieldwork;
import dev.sojourn.core.site.command.Gestures;
import dev.sojourn.core.site.command.LedgerControls;
import dev.sojourn.core.site.command.MarkerControls;
import dev.sojourn.core.site.command.PlayerControls;
import dev.sojourn.core.site.command.Reports;
import dev.sojourn.core.site.feedback.Devices;
import dev.sojourn.core.site.feedback.SiteFeedbackService;
import dev.sojourn.core.site.feedback.Stagehand;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.Lifecycle;
import dev.sojourn.core.site.ledger.SiteCoordinate;
import dev.sojourn.core.site.ledger.SiteLedgerSavedData;
import dev.sojourn.core.site.objective.ObjectiveRuntimeService;
import dev.sojourn.core.site.pressure.PressureRuntimeService;
import dev.sojourn.core.site.recovery.GuardianLoot;
import dev.sojourn.core.site.recovery.Payout;
import dev.sojourn.core.site.recovery.RecoveryService;
import dev.sojourn.core.site.recovery.Resumption;
import dev.sojourn.core.site.relic.Appraisal;
import dev.sojourn.core.site.relic.Charms;
import dev.sojourn.core.site.relic.Knowledge;
import dev.sojourn.core.site.relic.Loadouts;
import dev.sojourn.core.site.relic.Toolshed;
import dev.sojourn.core.site.runtime.Checkpoint;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.site.survey.AnchorResolver;
import dev.sojourn.core.site.survey.AuthorMarkers;
import dev.sojourn.core.site.survey.Clues;
import dev.sojourn.core.site.survey.Hosts;
import dev.sojourn.core.site.survey.Locator;
import dev.sojourn.core.site.survey.PendingReferences;
import dev.sojourn.core.site.survey.SurveyService;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.storage.Journal;
import java.util.Collection;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Creates the site services and connects them to one another. */
final class Assembly {
  private final SitePorts ports;
  private final SiteRecords records;
  private final Supplier<SiteTypes> types;
  private final SiteLedgerSavedData ledger;
  private final SiteRuntimeRegistry registry;
  private final RandomGenerator random;
  private final Journal journal;
  private final SafetyRule safety = SafetyRule.standard();
  private final Knowledge knowledge;
  private final Loadouts loadouts;
  private final Tolls tolls;
  private final Conditions conditions;
  private final Reports reports;
  private final Devices devices;
  private final SiteFeedbackService feedback;
  private final ObjectiveRuntimeService objectives;
  private final RecoveryService recovery;

  Assembly(
      SitePorts ports,
      SiteRecords records,
      Supplier<SiteTypes> types,
      SiteLedgerSavedData ledger,
      SiteRuntimeRegistry registry,
      RandomGenerator random) {
    this.ports = ports;
    this.records = records;
    this.types = types;
    this.ledger = ledger;
    this.registry = registry;
    this.random = random;
    journal = records.journal();
    knowledge = new Knowledge(records.accounts(), ports.events());
    loadouts = new Loadouts(records.accounts(), ports.inventories(), knowledge);
    tolls = new Tolls(records.accounts(), records.coins(), ports.inventories());
    conditions =
        new Conditions(registry, records.activities(), ports.partyOf(), tolls, records.time());
    reports = new Reports(types, ledger, conditions, loadouts, records.time());
    Stagehand stagehand = new Stagehand(ports.worlds(), ports.scenery(), ports.props(), safety);
    devices = new Devices(ledger, types, stagehand);
    feedback = new SiteFeedbackService(registry, stagehand, ports.props());
    objectives =
        new ObjectiveRuntimeService(
            registry, ports.encounters(), ports.inventories(), records.effects());
    Payout payout =
        new Payout(ports.players(), records.rewards(), knowledge, records.journal().server());
    recovery =
        new RecoveryService(types, ledger, registry, feedback, payout, journal, records.time());
  }

  /** Resumes the stored activations, and ticks all active sites until {@code running} is closed. */
  void runEvents(Collection<Checkpoint> stored, Handles running) {
    Events events = ports.events();
    Muster muster = new Muster(registry, ports.players(), ports.partyOf());
    PressureRuntimeService pressure =
        new PressureRuntimeService(
            registry, ports.encounters(), ports.vitals(), records.effects(), random);
    SiteLoop loop =
        new SiteLoop(
            registry,
            muster,
            pressure,
            objectives,
            feedback,
            recovery,
            new GuardianLoot(types, records.rewards(), journal),
            records);
    new Resumption(ledger, registry, feedback, ports.encounters(), journal).resume(stored);
    recovery.reopenLost();
    running.add(loop::suspend);
    running.add(feedback.start(events));
    running.add(devices.start(events));
    running.add(muster.start(events));
    running.add(pressure.start(events));
    running.add(objectives.start(events));
    running.add(new Charms(journal, records.accounts(), records.rewards()).start(events));
    running.add(new Appraisal(ports.inventories(), knowledge, ports.players()).start(events));
    running.add(ports.scheduler().every(1, loop::tick));
  }

  /**
   * Listens to players' clicks until {@code running} is closed, and returns the {@code /site}
   * command.
   */
  Command openControls(AuthorMarkers markers, Handles running) {
    Fieldwork fieldwork = fieldwork(markers, running.add(new AnchorResolver(safety)));
    Clues clues = new Clues(ports.worlds(), journal, knowledge, fieldwork.locator());
    running.add(
        new Gestures(fieldwork, registry, objectives, clues, devices).start(ports.events()));
    Toolshed toolshed =
        new Toolshed(
            ports.inventories(), records.accounts(), records.activities(), journal, records.time());
    Command site =
        new PlayerControls(fieldwork, registry, recovery, loadouts, toolshed, reports, journal)
            .command();
    site = new MarkerControls(types, markers, ports.worlds(), safety, journal).addTo(site);
    return new LedgerControls(ledger, registry, recovery, reports, journal).addTo(site);
  }

  private Fieldwork fieldwork(AuthorMarkers markers, AnchorResolver anchors) {
    Executor tick = ports.scheduler().global();
    Hosts hosts = new Hosts(ports.worlds(), tick, types, ledger, markers, anchors);
    PendingReferences pending = new PendingReferences(records.accounts());
    Groundwork groundwork =
        new Groundwork(ports.worlds(), safety, loadouts, ports.encounters(), random);
    return new Fieldwork(
        new Locator(hosts, types, this::isSpent, ports.props(), tick),
        new SurveyService(hosts, types, ledger, pending, journal, tick, this::surveyed),
        pending,
        new ActivationService(
            types, ledger, registry, conditions, groundwork, tolls, feedback, journal));
  }

  private boolean isSpent(SiteCoordinate site) {
    return ledger
        .at(site)
        .filter(record ->
            record.lifecycle() != Lifecycle.ACTIVE && !record.isReady(records.time().now()))
        .isPresent();
  }

  private void surveyed(Player player, DiscoveredSiteRecord record) {
    devices.show(record);
    if (player.isOnline()) {
      reports.surveyed(player, record);
    }
  }
}
