package dev.sojourn.core.dungeon;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.dungeon.hud.Countdowns;
import dev.sojourn.core.dungeon.hud.Herald;
import dev.sojourn.core.dungeon.hud.Laurels;
import dev.sojourn.core.dungeon.hud.Roll;
import dev.sojourn.core.dungeon.hud.Sidebars;
import dev.sojourn.core.dungeon.powerup.Powerups;
import dev.sojourn.core.dungeon.run.RunEvent;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Players;

/** Creates and starts the boss bars, sidebars and announcements. None of them affects play. */
final class Presentation {
  private static final int COUNTDOWN_TICKS = 5;

  /** Kept slow, because during a fight every refresh changes every member's sidebar. */
  private static final int SIDEBAR_TICKS = 10;

  private Presentation() {}

  static Handle start(Groundwork base, Powerups powerups) {
    DungeonPorts ports = base.ports();
    Players players = ports.players();
    Definitions definitions = base.definitions();
    Herald herald = new Herald(definitions, base.attendance());
    Laurels laurels = new Laurels(definitions, players, ports.screens());
    Roll roll = new Roll(powerups, base.attendance(), ports.vitals());

    Handles handles = new Handles();
    Countdowns countdowns =
        handles.add(new Countdowns(definitions, base.sessions(), base.records().time()));
    Sidebars sidebars =
        handles.add(new Sidebars(base.runs(), base.sessions(), roll, ports.screens()));
    handles.add(ports.events().on(RunEvent.class, herald::announce));
    handles.add(ports.events().on(DungeonEvent.SessionFinished.class, laurels::award));
    handles.add(
        ports.scheduler().every(COUNTDOWN_TICKS, () -> countdowns.refresh(players.online())));
    handles.add(ports.scheduler().every(SIDEBAR_TICKS, () -> sidebars.refresh(players.online())));
    return handles;
  }
}
