package dev.sojourn.core.dungeon.portal;

import dev.sojourn.core.dungeon.session.Entrance;
import dev.sojourn.core.storage.Kind;

/** A permanent portal into a dungeon. */
public record Gateway(String dungeon, Entrance entrance) {
  static final Kind<Gateway> KIND = Kind.json("dungeon_gateway", Gateway.class);

  String id() {
    return entrance.toString();
  }

  Portal portal() {
    return new Portal(entrance.world(), entrance.feet());
  }
}
