package dev.sojourn.dungeons.hud;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.dungeons.definition.DungeonRegistry;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Players;
import dev.sojourn.platform.game.GamePlayer;

/** Shows an advancement toast to the players who completed a run. */
public final class CompletionToastListener {
  private static final String ICON = "minecraft:trial_key";

  private final DungeonRegistry registry;
  private final Players players;

  public CompletionToastListener(DungeonRegistry registry, Players players) {
    this.registry = registry;
    this.players = players;
  }

  public void showToast(DungeonEvent.SessionFinished run) {
    Message title = Message.of("dungeon.toast").with("dungeon", registry.title(run.dungeon()));
    run.completers().stream()
        .flatMap(id -> players.find(id).stream())
        .forEach(player -> GamePlayer.of(player).showToast(title, ICON));
  }
}
