package dev.sojourn.dungeons.portal;

import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.dungeons.state.DungeonEntrance;

/** A permanent portal into a dungeon. */
public record DungeonGateway(String dungeon, DungeonEntrance entrance) {
  static final RecordKind<DungeonGateway> KIND =
      RecordKind.json("dungeon_gateway", DungeonGateway.class);

  String id() {
    return entrance.toString();
  }

  public DungeonPortal portal() {
    return new DungeonPortal(entrance.world(), entrance.feet());
  }
}
