package dev.sojourn.core.site.command;

import dev.sojourn.core.command.Argument;
import dev.sojourn.core.command.Command;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.site.recovery.Ending;
import dev.sojourn.core.site.recovery.RecoveryService;
import dev.sojourn.core.site.relic.Loadouts;
import dev.sojourn.core.site.relic.Toolshed;
import dev.sojourn.core.site.resonance.Posture;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.Optional;

/** The sub-commands of {@code /site} that every player has. */
public final class PlayerControls {
  private static final Argument<Posture> POSTURE = Argument.choice("posture", Posture.class);

  private final Fieldwork fieldwork;
  private final SiteRuntimeRegistry registry;
  private final RecoveryService recovery;
  private final Loadouts loadouts;
  private final Toolshed toolshed;
  private final Reports reports;
  private final Journal journal;

  public PlayerControls(
      Fieldwork fieldwork,
      SiteRuntimeRegistry registry,
      RecoveryService recovery,
      Loadouts loadouts,
      Toolshed toolshed,
      Reports reports,
      Journal journal) {
    this.fieldwork = fieldwork;
    this.registry = registry;
    this.recovery = recovery;
    this.loadouts = loadouts;
    this.toolshed = toolshed;
    this.reports = reports;
    this.journal = journal;
  }

  public Command command() {
    return Command.named("site", "site.help.site")
        .requires(Fieldwork.PLAY)
        .sub(sub("locate").runsForPlayer((player, given) -> fieldwork.locator().locate(player)))
        .sub(sub("survey").runsForPlayer((player, given) -> fieldwork.surveys().survey(player)))
        .sub(
            sub("activate")
                .mayTake(References.ARGUMENT)
                .runsForPlayer(
                    (player, given) -> activate(player, given.find(References.ARGUMENT))))
        .sub(sub("status").runsForPlayer((player, given) -> status(player)))
        .sub(
            sub("posture")
                .mayTake(POSTURE)
                .runsForPlayer((player, given) -> posture(player, given.find(POSTURE))))
        .sub(sub("tools").runsForPlayer((player, given) -> toolshed.replace(player)))
        .sub(sub("retreat").runsForPlayer((player, given) -> retreat(player)));
  }

  static Command sub(String name) {
    return Command.named(name, "site.help." + name);
  }

  private void activate(Player player, Optional<String> typed) {
    Optional<SiteRef> pending = fieldwork.pending().of(player);
    if (typed.isEmpty() && pending.isEmpty()) {
      player.tell(Message.of("site.refused.unsurveyed"));
      return;
    }
    typed
        .map(text -> References.read(player, text))
        .orElse(pending)
        .ifPresent(ref -> fieldwork.activation().activate(player, ref));
  }

  private void status(Player player) {
    registry
        .heldBy(player.id())
        .ifPresentOrElse(
            site -> reports.status(player, site),
            () -> reports.status(player, fieldwork.pending().of(player)));
  }

  private void posture(Player player, Optional<Posture> chosen) {
    if (chosen.isEmpty()) {
      player.tell(loadouts.describe(player));
    } else if (!journal.isAccepting()) {
      player.tell(Journal.UNAVAILABLE);
    } else {
      Commit commit = journal.begin();
      loadouts.setPosture(commit, player, chosen.get());
      commit
          .then(() ->
              player.tell(
                  Message.of("site.posture-set")
                      .with("posture", Terms.of("posture", chosen.get()))))
          .submit();
    }
  }

  private void retreat(Player player) {
    Optional<ActiveSiteRuntime> site = registry.heldBy(player.id());
    if (site.isEmpty()) {
      player.tell(Message.of("site.status.idle"));
    } else if (!journal.isAccepting()) {
      player.tell(Journal.UNAVAILABLE);
    } else {
      recovery.resolve(site.get(), Ending.RETREAT);
    }
  }
}
