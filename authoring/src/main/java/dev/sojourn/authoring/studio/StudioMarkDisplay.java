package dev.sojourn.authoring.studio;

import dev.sojourn.dungeons.definition.GateMarkerOptions;
import dev.sojourn.dungeons.definition.TriggerMarkerOptions;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.jigsaw.template.MarkerText;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.Location;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.platform.game.Displays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes marks and selections visible, for as long as an author asks. Anyone near sees them. */
final class StudioMarkDisplay implements ResourceHandle {
  /** In blocks. */
  static final int RANGE = 64;

  private static final double THICKNESS = 0.08;
  private static final int RING_POINTS = 24;
  private static final BlockState EDGE = BlockState.of("white_concrete");

  private final StudioMarkRepository marks;
  private final RoomSelectionTracker selections;
  private final Displays displays;
  private final Map<Player, HandleGroup> shown = new HashMap<>();

  StudioMarkDisplay(
      StudioMarkRepository marks, RoomSelectionTracker selections, Displays displays) {
    this.marks = marks;
    this.selections = selections;
    this.displays = displays;
  }

  /** Redraws the marks around the author, and their selection. */
  void show(Player author) {
    hide(author);
    HandleGroup drawn = new HandleGroup();
    shown.put(author, drawn);
    marks.near(author.location(), RANGE).forEach(mark -> draw(mark, drawn));
    selections
        .of(author)
        .filter(selection -> !selection.isTooLarge())
        .ifPresent(selection -> outline(selection, drawn));
  }

  void hide(Player author) {
    Optional.ofNullable(shown.remove(author)).ifPresent(ResourceHandle::close);
  }

  @Override
  public void close() {
    List.copyOf(shown.keySet()).forEach(this::hide);
  }

  private void draw(StudioMark mark, HandleGroup drawn) {
    MarkerText words = mark.markerText();
    BlockState colour = BlockState.of(colourOf(words.kind()) + "_stained_glass");
    Location middle = mark.location().plus(0, 0.3, 0);
    drawn.add(displays.block(middle, colour, 0.4, 0.4, 0.4));
    drawn.add(displays.label(middle.plus(0, 0.6, 0), Message.literal(mark.text())));
    if (words.kind().equals(TriggerMarkerOptions.KIND)) {
      double radius = MarkTextReader.trigger(words).value().radius();
      for (int point = 0; point < RING_POINTS; point++) {
        double angle = 2 * Math.PI * point / RING_POINTS;
        Location at = middle.plus(Math.cos(angle) * radius, 0, Math.sin(angle) * radius);
        drawn.add(displays.block(at, colour, 0.15, 0.15, 0.15));
      }
    }
  }

  /** Draws the twelve edges of the selection. */
  private void outline(RoomSelection selection, HandleGroup drawn) {
    BlockPos size = selection.size();
    Location low =
        Location.standingIn(selection.world(), selection.box().min()).plus(-0.5, 0, -0.5);
    for (int one = 0; one <= 1; one++) {
      for (int other = 0; other <= 1; other++) {
        Location alongX = low.plus(size.x() / 2.0, one * size.y(), other * size.z());
        Location alongY = low.plus(one * size.x(), 0, other * size.z());
        Location alongZ = low.plus(one * size.x(), other * size.y(), size.z() / 2.0);
        drawn.add(displays.block(alongX, EDGE, size.x(), THICKNESS, THICKNESS));
        drawn.add(displays.block(alongY, EDGE, THICKNESS, size.y(), THICKNESS));
        drawn.add(displays.block(alongZ, EDGE, THICKNESS, THICKNESS, size.z()));
      }
    }
  }

  private static String colourOf(String kind) {
    return switch (kind) {
      case TriggerMarkerOptions.KIND -> "orange";
      case GateMarkerOptions.KIND -> "light_blue";
      case MarkTextReader.CONNECTOR -> "magenta";
      default -> "lime";
    };
  }
}
