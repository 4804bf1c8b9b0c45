package dev.sojourn.authoring.studio;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.platform.Message;

/** The part of a world that is to become a room. */
record RoomSelection(String world, BlockBox box) {
  /** In blocks. Reading one chunk of a selection this large takes a few milliseconds of a tick. */
  static final int LONGEST_SIDE = 64;

  BlockPos size() {
    return box.max().minus(box.min()).plus(1, 1, 1);
  }

  boolean isTooLarge() {
    return Math.max(size().x(), Math.max(size().y(), size().z())) > LONGEST_SIDE;
  }

  /** A message with its size in {@code <x>}, {@code <y>} and {@code <z>}. */
  Message describe(String key) {
    return Message.of(key).with("x", size().x()).with("y", size().y()).with("z", size().z());
  }
}
