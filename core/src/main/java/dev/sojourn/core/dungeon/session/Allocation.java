package dev.sojourn.core.dungeon.session;

import dev.sojourn.core.storage.Kind;

/**
 * The slot that a shared entrance keeps permanently, and its seed, kept for as long as it builds.
 */
record Allocation(String dungeon, Entrance entrance, Slot slot, long seed) {
  static final Kind<Allocation> KIND = Kind.json("dungeon_slot", Allocation.class);

  String id() {
    return Integer.toString(slot.number());
  }

  boolean serves(String dungeon, Entrance entrance) {
    return this.dungeon.equals(dungeon) && this.entrance.equals(entrance);
  }
}
