package dev.sojourn.dungeons.state;

import dev.sojourn.common.storage.RecordKind;

/**
 * The slot that a shared entrance keeps permanently, and its seed, kept for as long as it builds.
 */
record SlotAllocation(String dungeon, DungeonEntrance entrance, DungeonSlot slot, long seed) {
  static final RecordKind<SlotAllocation> KIND =
      RecordKind.json("dungeon_slot", SlotAllocation.class);

  String id() {
    return Integer.toString(slot.number());
  }

  boolean serves(String dungeon, DungeonEntrance entrance) {
    return this.dungeon.equals(dungeon) && this.entrance.equals(entrance);
  }
}
