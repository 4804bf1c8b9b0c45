package dev.sojourn.core.dungeon.studio;

import dev.sojourn.core.dungeon.definition.GateOptions;
import dev.sojourn.core.dungeon.definition.TriggerOptions;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Props;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.jigsaw.template.MarkerText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes marks and selections visible, for as long as an author asks. Anyone near sees them. */
final class Guides implements Handle {
  /** In blocks. */
  static final int RANGE = 64;

  private static final double THICKNESS = 0.08;
  private static final int BEADS = 24;
  private static final BlockState EDGE = BlockState.of("white_concrete");

  private final Marks marks;
  private final Selections selections;
  private final Props props;
  private final Map<Player, Handles> shown = new HashMap<>();

  Guides(Marks marks, Selections selections, Props props) {
    this.marks = marks;
    this.selections = selections;
    this.props = props;
  }

  /** Redraws the marks around the author, and their selection. */
  void show(Player author) {
    hide(author);
    Handles drawn = new Handles();
    shown.put(author, drawn);
    marks.near(author.location(), RANGE).forEach(mark -> draw(mark, drawn));
    selections
        .of(author)
        .filter(region -> !region.isTooLarge())
        .ifPresent(region -> outline(region, drawn));
  }

  void hide(Player author) {
    Optional.ofNullable(shown.remove(author)).ifPresent(Handle::close);
  }

  @Override
  public void close() {
    List.copyOf(shown.keySet()).forEach(this::hide);
  }

  private void draw(Mark mark, Handles drawn) {
    MarkerText words = mark.words();
    BlockState colour = BlockState.of(colourOf(words.kind()) + "_stained_glass");
    Location middle = mark.location().plus(0, 0.3, 0);
    drawn.add(props.block(middle, colour, 0.4, 0.4, 0.4));
    drawn.add(props.label(middle.plus(0, 0.6, 0), Message.literal(mark.text())));
    if (words.kind().equals(TriggerOptions.KIND)) {
      double radius = Wording.trigger(words).value().radius();
      for (int bead = 0; bead < BEADS; bead++) {
        double angle = 2 * Math.PI * bead / BEADS;
        Location at = middle.plus(Math.cos(angle) * radius, 0, Math.sin(angle) * radius);
        drawn.add(props.block(at, colour, 0.15, 0.15, 0.15));
      }
    }
  }

  /** Draws the twelve edges of the selection. */
  private void outline(Region region, Handles drawn) {
    BlockPos size = region.size();
    Location low = Location.standingIn(region.world(), region.box().min()).plus(-0.5, 0, -0.5);
    for (int one = 0; one <= 1; one++) {
      for (int other = 0; other <= 1; other++) {
        Location alongX = low.plus(size.x() / 2.0, one * size.y(), other * size.z());
        Location alongY = low.plus(one * size.x(), 0, other * size.z());
        Location alongZ = low.plus(one * size.x(), other * size.y(), size.z() / 2.0);
        drawn.add(props.block(alongX, EDGE, size.x(), THICKNESS, THICKNESS));
        drawn.add(props.block(alongY, EDGE, THICKNESS, size.y(), THICKNESS));
        drawn.add(props.block(alongZ, EDGE, THICKNESS, THICKNESS, size.z()));
      }
    }
  }

  private static String colourOf(String kind) {
    return switch (kind) {
      case TriggerOptions.KIND -> "orange";
      case GateOptions.KIND -> "light_blue";
      case Wording.CONNECTOR -> "magenta";
      default -> "lime";
    };
  }
}
