package dev.sojourn.sites.command;

import dev.sojourn.common.command.CommandArgument;
import dev.sojourn.common.command.CommandDefinition;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.sites.ledger.SiteRef;
import dev.sojourn.sites.recovery.RecoveryService;
import dev.sojourn.sites.recovery.SiteEnding;
import dev.sojourn.sites.relic.SiteLoadoutService;
import dev.sojourn.sites.relic.SiteToolService;
import dev.sojourn.sites.resonance.SitePosture;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.SiteRuntimeRegistry;
import dev.sojourn.sites.type.SiteMessages;
import java.util.Optional;

/** The sub-commands of {@code /site} that every player has. */
public final class SitePlayerCommands {
  private static final CommandArgument<SitePosture> POSTURE =
      CommandArgument.choice("posture", SitePosture.class);

  private final SiteDiscoveryServices discovery;
  private final SiteRuntimeRegistry registry;
  private final RecoveryService recovery;
  private final SiteLoadoutService loadouts;
  private final SiteToolService toolService;
  private final SiteStatusReporter reporter;
  private final RecordRepository recordRepository;

  public SitePlayerCommands(
      SiteDiscoveryServices discovery,
      SiteRuntimeRegistry registry,
      RecoveryService recovery,
      SiteLoadoutService loadouts,
      SiteToolService toolService,
      SiteStatusReporter reporter,
      RecordRepository recordRepository) {
    this.discovery = discovery;
    this.registry = registry;
    this.recovery = recovery;
    this.loadouts = loadouts;
    this.toolService = toolService;
    this.reporter = reporter;
    this.recordRepository = recordRepository;
  }

  public CommandDefinition command() {
    return CommandDefinition.named("site", "site.help.site")
        .requires(SiteDiscoveryServices.PLAY)
        .sub(sub("locate").runsForPlayer((player, given) -> discovery.locator().locate(player)))
        .sub(sub("survey").runsForPlayer((player, given) -> discovery.surveys().survey(player)))
        .sub(
            sub("activate")
                .mayTake(SiteRefArgument.ARGUMENT)
                .runsForPlayer(
                    (player, given) -> activate(player, given.find(SiteRefArgument.ARGUMENT))))
        .sub(sub("status").runsForPlayer((player, given) -> status(player)))
        .sub(
            sub("posture")
                .mayTake(POSTURE)
                .runsForPlayer((player, given) -> posture(player, given.find(POSTURE))))
        .sub(sub("tools").runsForPlayer((player, given) -> toolService.replace(player)))
        .sub(sub("retreat").runsForPlayer((player, given) -> retreat(player)));
  }

  static CommandDefinition sub(String name) {
    return CommandDefinition.named(name, "site.help." + name);
  }

  private void activate(Player player, Optional<String> typed) {
    Optional<SiteRef> pending = discovery.pending().of(player);
    if (typed.isEmpty() && pending.isEmpty()) {
      player.tell(Message.of("site.refused.unsurveyed"));
      return;
    }
    typed
        .map(text -> SiteRefArgument.read(player, text))
        .orElse(pending)
        .ifPresent(ref -> discovery.activation().activate(player, ref));
  }

  private void status(Player player) {
    registry
        .heldBy(player.id())
        .ifPresentOrElse(
            site -> reporter.status(player, site),
            () -> reporter.status(player, discovery.pending().of(player)));
  }

  private void posture(Player player, Optional<SitePosture> chosen) {
    if (chosen.isEmpty()) {
      player.tell(loadouts.describe(player));
    } else if (!recordRepository.isAccepting()) {
      player.tell(RecordRepository.UNAVAILABLE);
    } else {
      Commit commit = recordRepository.begin();
      loadouts.setPosture(commit, player, chosen.get());
      commit
          .then(() ->
              player.tell(
                  Message.of("site.posture-set")
                      .with("posture", SiteMessages.of("posture", chosen.get()))))
          .submit();
    }
  }

  private void retreat(Player player) {
    Optional<ActiveSiteRuntime> site = registry.heldBy(player.id());
    if (site.isEmpty()) {
      player.tell(Message.of("site.status.idle"));
    } else if (!recordRepository.isAccepting()) {
      player.tell(RecordRepository.UNAVAILABLE);
    } else {
      recovery.resolve(site.get(), SiteEnding.RETREAT);
    }
  }
}
