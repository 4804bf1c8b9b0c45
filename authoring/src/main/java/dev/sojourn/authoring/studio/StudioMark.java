package dev.sojourn.authoring.studio;

import dev.sojourn.common.storage.RecordKind;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.template.MarkerText;
import dev.sojourn.platform.Location;

/**
 * A place that an author has named in the open world. In a saved room it becomes a marker or, if
 * its kind is {@code connector}, a jigsaw.
 *
 * @param text as a data-mode structure block would have it
 */
record StudioMark(String world, BlockPos pos, String text) {
  static final RecordKind<StudioMark> KIND = RecordKind.json("dungeon_mark", StudioMark.class);

  StudioMark {
    if (text.isBlank()) {
      throw new IllegalArgumentException("The mark at " + pos + " says nothing");
    }
  }

  MarkerText markerText() {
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
  StudioMark withText(MarkerText markerText) {
    return new StudioMark(world, pos, markerText.toString());
  }
}
