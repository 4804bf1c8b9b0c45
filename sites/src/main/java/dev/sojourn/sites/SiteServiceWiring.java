package dev.sojourn.sites;

import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.EventBus;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Sender;
import dev.sojourn.sites.activation.ActivationService;
import dev.sojourn.sites.activation.SiteActivationChecks;
import dev.sojourn.sites.activation.SiteActivationCosts;
import dev.sojourn.sites.activation.SiteMemberTracker;
import dev.sojourn.sites.activation.SiteRuntimeFactory;
import dev.sojourn.sites.command.SiteAdminCommands;
import dev.sojourn.sites.command.SiteDiscoveryServices;
import dev.sojourn.sites.command.SiteInteractionListener;
import dev.sojourn.sites.command.SiteMarkerCommands;
import dev.sojourn.sites.command.SitePlayerCommands;
import dev.sojourn.sites.command.SiteStatusReporter;
import dev.sojourn.sites.feedback.SiteDeviceService;
import dev.sojourn.sites.feedback.SiteFeedbackService;
import dev.sojourn.sites.feedback.SiteVisualRenderer;
import dev.sojourn.sites.ledger.SiteLedgerSavedData;
import dev.sojourn.sites.objective.ObjectiveRuntimeService;
import dev.sojourn.sites.pressure.PressureRuntimeService;
import dev.sojourn.sites.recovery.GuardianLoot;
import dev.sojourn.sites.recovery.RecoveryService;
import dev.sojourn.sites.recovery.SiteResumeService;
import dev.sojourn.sites.recovery.SiteRewardPayer;
import dev.sojourn.sites.relic.RelicLoreUpdater;
import dev.sojourn.sites.relic.SiteKnowledgeService;
import dev.sojourn.sites.relic.SiteLoadoutService;
import dev.sojourn.sites.relic.SiteToolService;
import dev.sojourn.sites.relic.StarterCharmService;
import dev.sojourn.sites.runtime.SiteCheckpoint;
import dev.sojourn.sites.runtime.SiteRuntimeRegistry;
import dev.sojourn.sites.survey.LastSurveyedSites;
import dev.sojourn.sites.survey.SiteAnchorResolver;
import dev.sojourn.sites.survey.SiteCandidateFinder;
import dev.sojourn.sites.survey.SiteClueService;
import dev.sojourn.sites.survey.SiteLocator;
import dev.sojourn.sites.survey.SiteMarkerRepository;
import dev.sojourn.sites.survey.SiteSurveyService;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.incendo.cloud.Command;

/** Creates the site services and connects them to one another. */
final class SiteServiceWiring {
  private final SitePorts ports;
  private final SiteSharedServices records;
  private final Supplier<SiteTypeRegistry> types;
  private final SiteLedgerSavedData ledger;
  private final SiteRuntimeRegistry registry;
  private final RandomGenerator random;
  private final RecordRepository recordRepository;
  private final SpotSafetyRule safety = SpotSafetyRule.standard();
  private final SiteKnowledgeService knowledge;
  private final SiteLoadoutService loadouts;
  private final SiteActivationCosts costs;
  private final SiteActivationChecks checks;
  private final SiteStatusReporter reporter;
  private final SiteDeviceService devices;
  private final SiteFeedbackService feedback;
  private final ObjectiveRuntimeService objectives;
  private final RecoveryService recovery;

  SiteServiceWiring(
      SitePorts ports,
      SiteSharedServices records,
      Supplier<SiteTypeRegistry> types,
      SiteLedgerSavedData ledger,
      SiteRuntimeRegistry registry,
      RandomGenerator random) {
    this.ports = ports;
    this.records = records;
    this.types = types;
    this.ledger = ledger;
    this.registry = registry;
    this.random = random;
    recordRepository = records.recordRepository();
    knowledge = new SiteKnowledgeService(records.playerDataService(), ports.events());
    loadouts = new SiteLoadoutService(records.playerDataService(), ports.inventories(), knowledge);
    costs =
        new SiteActivationCosts(
            records.playerDataService(), records.economy(), ports.inventories());
    checks =
        new SiteActivationChecks(
            registry, records.activities(), ports.partyOf(), costs, records.time());
    reporter = new SiteStatusReporter(types, ledger, checks, loadouts, records.time());
    SiteVisualRenderer renderer = new SiteVisualRenderer(ports.worlds(), ports.displays(), safety);
    devices = new SiteDeviceService(ledger, types, renderer);
    feedback = new SiteFeedbackService(registry, renderer, ports.displays());
    objectives =
        new ObjectiveRuntimeService(
            registry, ports.encounters(), ports.inventories(), records.effects());
    SiteRewardPayer rewardPayer =
        new SiteRewardPayer(
            ports.players(), records.rewards(), knowledge, records.recordRepository().server());
    recovery =
        new RecoveryService(
            types, ledger, registry, feedback, rewardPayer, recordRepository, records.time());
  }

  /** Resumes the stored activations, and ticks all active sites until {@code running} is closed. */
  void startActivations(Collection<SiteCheckpoint> stored, HandleGroup running) {
    EventBus events = ports.events();
    SiteMemberTracker memberTracker =
        new SiteMemberTracker(registry, ports.players(), ports.partyOf());
    PressureRuntimeService pressure =
        new PressureRuntimeService(registry, ports.encounters(), records.effects(), random);
    SiteTickLoop loop =
        new SiteTickLoop(
            registry,
            memberTracker,
            pressure,
            objectives,
            feedback,
            recovery,
            new GuardianLoot(types, records.rewards(), recordRepository),
            records);
    new SiteResumeService(ledger, registry, feedback, ports.encounters(), recordRepository)
        .resume(stored);
    recovery.reopenCollapsed();
    running.add(loop::suspend);
    running.add(feedback.start(events));
    running.add(devices.start(events));
    running.add(memberTracker.start(events));
    running.add(pressure.start(events));
    running.add(objectives.start(events));
    running.add(
        new StarterCharmService(recordRepository, records.playerDataService(), records.rewards())
            .start(events));
    running.add(
        new RelicLoreUpdater(ports.inventories(), knowledge, ports.players()).start(events));
    running.add(ports.scheduler().every(1, loop::tick));
  }

  /**
   * Listens to players' clicks until {@code running} is closed, and returns the {@code /site}
   * command.
   */
  List<Command.Builder<? extends Sender>> startControls(
      SiteMarkerRepository markers, HandleGroup running) {
    SiteDiscoveryServices discovery =
        discovery(markers, running.add(new SiteAnchorResolver(safety)));
    SiteClueService clues =
        new SiteClueService(ports.worlds(), recordRepository, knowledge, discovery.locator());
    running.add(
        new SiteInteractionListener(discovery, registry, objectives, clues, ports.worlds())
            .start(ports.events()));
    SiteToolService toolService =
        new SiteToolService(
            ports.inventories(),
            records.playerDataService(),
            records.activities(),
            recordRepository,
            records.time());
    return new SitePlayerCommands(
            discovery, registry, recovery, loadouts, toolService, reporter, recordRepository)
        .command(
            new SiteMarkerCommands(types, markers, ports.worlds(), safety, recordRepository),
            new SiteAdminCommands(ledger, registry, recovery, reporter, recordRepository));
  }

  private SiteDiscoveryServices discovery(
      SiteMarkerRepository markers, SiteAnchorResolver anchors) {
    Executor tick = ports.scheduler().global();
    SiteCandidateFinder finder =
        new SiteCandidateFinder(ports.worlds(), tick, types, ledger, markers, anchors);
    LastSurveyedSites pending = new LastSurveyedSites(records.playerDataService());
    SiteRuntimeFactory runtimeFactory =
        new SiteRuntimeFactory(ports.worlds(), safety, loadouts, ports.encounters(), random);
    return new SiteDiscoveryServices(
        new SiteLocator(finder, types, ledger, records.time(), ports.displays(), tick),
        new SiteSurveyService(finder, types, ledger, pending, recordRepository, tick),
        pending,
        new ActivationService(
            types, ledger, registry, checks, runtimeFactory, costs, feedback, recordRepository),
        devices,
        reporter);
  }
}
