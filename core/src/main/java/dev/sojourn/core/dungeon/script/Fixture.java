package dev.sojourn.core.dungeon.script;

import dev.sojourn.core.dungeon.definition.Credit;
import dev.sojourn.core.dungeon.definition.Definition;
import dev.sojourn.core.dungeon.definition.InteractOptions;
import dev.sojourn.core.dungeon.layout.Blueprint;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.jigsaw.Marker;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A block that members can use. A structure block leaves air where it stood, so a marker in air
 * means the block below it.
 *
 * @param missing whether it is a loot chest that its room does not supply
 */
public record Fixture(Marker marker, BlockPos pos, boolean missing) {
  private static final Pattern CONTAINER =
      Pattern.compile(".*(chest|barrel|shulker_box|decorated_pot|vault)");

  /** The blocks of the interact markers. */
  public static Stream<Fixture> switches(Blueprint layout) {
    return markers(layout, InteractOptions.KIND)
        .map(marker -> new Fixture(marker, blockOf(marker, layout), false));
  }

  /** The blocks of the chest markers that name a loot table. */
  static Stream<Fixture> chests(Blueprint layout) {
    return markers(layout, Credit.CHEST)
        .filter(marker -> marker.option(Credit.LOOT).isPresent())
        .map(marker -> chest(marker, layout));
  }

  /** The id of the script that an interact marker fires. */
  public String script(Definition dungeon) {
    return InteractOptions.read(marker.options(), dungeon.scripts().keySet()).value().script();
  }

  private static Fixture chest(Marker marker, Blueprint layout) {
    BlockPos pos = blockOf(marker, layout);
    boolean supplied =
        pos.equals(marker.pos()) || CONTAINER.matcher(layout.blocks().blockAt(pos).id()).matches();
    return new Fixture(marker, supplied ? pos : marker.pos(), !supplied);
  }

  private static BlockPos blockOf(Marker marker, Blueprint layout) {
    return layout.blocks().blockAt(marker.pos()).isAir() ? marker.pos().below() : marker.pos();
  }

  private static Stream<Marker> markers(Blueprint layout, String kind) {
    return layout.blocks().markers().stream().filter(marker -> marker.kind().equals(kind));
  }
}
