package dev.sojourn.dungeons;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.dungeons.definition.DungeonRegistry;
import dev.sojourn.dungeons.hud.CompletionToastListener;
import dev.sojourn.dungeons.hud.CountdownBossBars;
import dev.sojourn.dungeons.hud.RunAnnouncer;
import dev.sojourn.dungeons.hud.RunSidebarText;
import dev.sojourn.dungeons.hud.RunSidebarUpdater;
import dev.sojourn.dungeons.powerup.PowerupRegistry;
import dev.sojourn.dungeons.run.RunEvent;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.ResourceHandle;

/** Creates and starts the boss bars, sidebars and announcements. None of them affects play. */
final class DungeonHudWiring {
  private static final int COUNTDOWN_TICKS = 5;

  /** Kept slow, because during a fight every refresh changes every member's sidebar. */
  private static final int SIDEBAR_TICKS = 10;

  private DungeonHudWiring() {}

  static ResourceHandle start(SharedRunServices shared, PowerupRegistry powerups) {
    DungeonPorts ports = shared.ports();
    Players players = ports.players();
    DungeonRegistry registry = shared.registry();
    RunAnnouncer runAnnouncer = new RunAnnouncer(registry, shared.runMemberLookup());
    CompletionToastListener completionToastListener =
        new CompletionToastListener(registry, players);
    RunSidebarText runSidebarText = new RunSidebarText(powerups, shared.runMemberLookup());

    HandleGroup handles = new HandleGroup();
    CountdownBossBars countdowns =
        handles.add(
            new CountdownBossBars(registry, shared.runRepository(), shared.records().time()));
    RunSidebarUpdater sidebars =
        handles.add(new RunSidebarUpdater(shared.runs(), shared.runRepository(), runSidebarText));
    handles.add(ports.events().on(RunEvent.class, runAnnouncer::announce));
    handles.add(
        ports.events().on(DungeonEvent.SessionFinished.class, completionToastListener::showToast));
    handles.add(
        ports.scheduler().every(COUNTDOWN_TICKS, () -> countdowns.refresh(players.online())));
    handles.add(ports.scheduler().every(SIDEBAR_TICKS, () -> sidebars.refresh(players.online())));
    return handles;
  }
}
