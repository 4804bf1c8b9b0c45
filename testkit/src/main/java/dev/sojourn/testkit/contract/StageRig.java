package dev.sojourn.testkit.contract;

import dev.sojourn.core.platform.Bodies;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Followers;
import dev.sojourn.core.stage.Inventories;
import dev.sojourn.core.stage.Luggage;
import dev.sojourn.core.stage.Mob;
import dev.sojourn.core.stage.Mobs;
import dev.sojourn.core.stage.Scenery;
import dev.sojourn.core.stage.Screens;
import dev.sojourn.core.stage.Vitals;
import java.util.List;

/** A {@link Rig} for a platform that also has the gameplay ports. */
public interface StageRig extends Rig {
  Bodies bodies();

  Inventories inventories();

  Luggage luggage();

  Vitals vitals();

  Mobs mobs();

  Scenery scenery();

  Screens screens();

  Followers followers();

  /** The title and lines of the sidebar that the player's client shows, as plain text. */
  List<String> sidebarOf(Player player);

  /** The titles of the toasts that the player's client has shown, as plain text. */
  List<String> toastsOf(Player player);

  /** Deals the mob a fatal blow from the player. Called on the tick. */
  void kill(Mob mob, Player killer);

  /** Presses the death screen's button. */
  void respawn(Player player);
}
