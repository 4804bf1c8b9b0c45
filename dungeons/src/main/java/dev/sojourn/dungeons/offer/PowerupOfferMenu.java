package dev.sojourn.dungeons.offer;

import dev.sojourn.dungeons.powerup.LeveledPowerup;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Menu;
import dev.sojourn.platform.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** An offer as a chest menu. */
final class PowerupOfferMenu {
  private static final int MIDDLE_SLOT = 4;

  private PowerupOfferMenu() {}

  static Menu of(
      List<LeveledPowerup> choices, Consumer<LeveledPowerup> chosen, Runnable dismissed) {
    Map<Integer, Menu.Button> buttons = new HashMap<>();
    int slot = MIDDLE_SLOT - (choices.size() - 1);
    for (LeveledPowerup choice : choices) {
      buttons.put(slot, new Menu.Button(icon(choice), () -> chosen.accept(choice)));
      slot += 2;
    }
    return new Menu(Message.of("dungeon.offer.title"), 1, buttons, dismissed);
  }

  private static Item icon(LeveledPowerup choice) {
    return Item.of(choice.powerup().icon())
        .named(Message.of("dungeon.offer.choice").with("powerup", choice.label()))
        .withLore(List.of(Message.of("dungeon.offer.effect").with("effect", choice.effect())));
  }
}
