package dev.sojourn.core.dungeon.hud;

import dev.sojourn.api.dungeon.DungeonEvent;
import dev.sojourn.core.dungeon.definition.Definitions;
import dev.sojourn.core.platform.Players;
import dev.sojourn.core.stage.Screens;
import dev.sojourn.core.text.Message;

/** Shows an advancement toast to the players who completed a run. */
public final class Laurels {
  private static final String ICON = "minecraft:trial_key";

  private final Definitions definitions;
  private final Players players;
  private final Screens screens;

  public Laurels(Definitions definitions, Players players, Screens screens) {
    this.definitions = definitions;
    this.players = players;
    this.screens = screens;
  }

  public void award(DungeonEvent.SessionFinished run) {
    Message title = Message.of("dungeon.toast").with("dungeon", definitions.title(run.dungeon()));
    run.completers().stream()
        .flatMap(id -> players.find(id).stream())
        .forEach(player -> screens.toast(player, title, ICON));
  }
}
