package dev.sojourn.core.dungeon.studio;

import dev.sojourn.core.platform.Location;
import dev.sojourn.core.storage.Kind;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.template.MarkerText;

/**
 * A place that an author has named in the open world. In a saved room it becomes a marker or, if
 * its kind is {@code connector}, a jigsaw.
 *
 * @param text as a data-mode structure block would have it
 */
record Mark(String world, BlockPos pos, String text) {
  static final Kind<Mark> KIND = Kind.json("dungeon_mark", Mark.class);

  Mark {
    if (text.isBlank()) {
      throw new IllegalArgumentException("The mark at " + pos + " says nothing");
    }
  }

  MarkerText words() {
    return MarkerText.parse(text).orElseThrow();
  }

  /** There is one mark in a block at most. */
  String id() {
    return world + " " + pos;
  }

  Location location() {
    return Location.standingIn(world, pos);
  }

  /** The same mark with different text. */
  Mark saying(MarkerText words) {
    return new Mark(world, pos, words.toString());
  }
}
