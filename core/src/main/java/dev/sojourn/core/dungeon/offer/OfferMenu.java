package dev.sojourn.core.dungeon.offer;

import dev.sojourn.core.dungeon.powerup.Boon;
import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Menus;
import dev.sojourn.core.text.Message;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** An offer as a chest menu. */
final class OfferMenu {
  private static final int MIDDLE_SLOT = 4;

  private OfferMenu() {}

  static Menus.Menu of(List<Boon> choices, Consumer<Boon> chosen, Runnable dismissed) {
    Map<Integer, Menus.Button> buttons = new HashMap<>();
    int slot = MIDDLE_SLOT - (choices.size() - 1);
    for (Boon choice : choices) {
      buttons.put(slot, new Menus.Button(icon(choice), () -> chosen.accept(choice)));
      slot += 2;
    }
    return new Menus.Menu(Message.of("dungeon.offer.title"), 1, buttons, dismissed);
  }

  private static Item icon(Boon choice) {
    return Item.of(choice.powerup().icon())
        .named(Message.of("dungeon.offer.choice").with("powerup", choice.label()))
        .withLore(List.of(Message.of("dungeon.offer.effect").with("effect", choice.effect())));
  }
}
