package dev.sojourn.core.site.activation;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.PlayerEvent;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.site.survey.Bearings;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.text.Message;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;

/**
 * Tracks which of a site's members are present, and adds members of the activating player's party
 * as they come inside the edge.
 */
public final class Muster {
  private final SiteRuntimeRegistry registry;
  private final Players players;
  private final Function<UUID, ? extends Collection<UUID>> partyOf;

  public Muster(
      SiteRuntimeRegistry registry,
      Players players,
      Function<UUID, ? extends Collection<UUID>> partyOf) {
    this.registry = registry;
    this.players = players;
    this.partyOf = partyOf;
  }

  /**
   * Called each tick. Returns a task that greets new members, to run once a checkpoint that has
   * them is durable.
   */
  public Runnable tick(ActiveSiteRuntime site) {
    List<Player> newcomers = new ArrayList<>();
    for (UUID friend : partyOf.apply(site.charter().owner())) {
      if (registry.isFree(friend)) {
        players
            .find(friend)
            .filter(player -> site.footprint().contains(player.location()))
            .ifPresent(newcomers::add);
      }
    }
    for (Player newcomer : newcomers) {
      registry.enlist(site, newcomer.id());
      site.cue(Cue.Kind.ENLISTED, newcomer.location().block());
    }
    site.crew().callRoll(players, site.footprint());
    if (site.crew().hasJustLeft()) {
      site.crew()
          .members()
          .forEach(member -> players.find(member).ifPresent(player -> recall(player, site)));
    }
    return () ->
        newcomers.forEach(player -> player.tell(ActivationService.briefing("site.enlisted", site)));
  }

  /** Reminds a member who logs in of their site, until closed. */
  public Handle start(Events events) {
    return events.on(
        PlayerEvent.Joined.class,
        joined ->
            registry.heldBy(joined.player().id()).ifPresent(site -> recall(joined.player(), site)));
  }

  private static void recall(Player member, ActiveSiteRuntime site) {
    boolean away = !site.footprint().contains(member.location()) && site.crew().present().isEmpty();
    member.tell(
        Message.of(away ? "site.come-back" : "site.goes-on")
            .with("site", site.charter().type().title())
            .with("time", Terms.time(site.crew().graceLeft()))
            .with("at", Bearings.coordinates(site.coordinate().anchor())));
  }
}
