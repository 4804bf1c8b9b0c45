package dev.sojourn.core.stage;

import dev.sojourn.core.loot.KnownItems;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.io.IOException;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.TagStringIO;
import tools.jackson.databind.json.JsonMapper;

/** Reads the {@code nbt} that an author gives a mob. */
public final class MobData {
  private MobData() {}

  /** As SNBT. An item in its equipment that is not among {@code items} is an error at the node. */
  public static String read(Node node, KnownItems items) {
    // An object's JSON is SNBT already.
    return node.raw()
        .map(nbt ->
            nbt instanceof String own
                ? own
                : JsonMapper.shared().writeValueAsString(MobSpelling.mend(nbt)))
        .map(snbt -> {
          gearIn(parse(snbt))
              .filter(id -> Ids.full(id).startsWith("minecraft:") && items.find(id).isEmpty())
              .forEach(id ->
                  node.error(
                      "The game has no item "
                          + Names.quote(id)
                          + "."
                          + Names.hint(id, items.ids())));
          return snbt;
        })
        .or("{}");
  }

  /** One compound since 1.21.5, and two lists before. */
  private static Stream<String> gearIn(CompoundBinaryTag data) {
    CompoundBinaryTag equipment = data.getCompound("equipment");
    return Stream.concat(
            equipment.keySet().stream().map(equipment::get),
            Stream.of("HandItems", "ArmorItems").flatMap(key -> data.getList(key).stream()))
        .map(item -> item instanceof CompoundBinaryTag stack ? stack.getString("id") : "")
        .filter(id -> !id.isEmpty());
  }

  private static CompoundBinaryTag parse(String snbt) {
    try {
      return TagStringIO.tagStringIO().asCompound(snbt);
    } catch (IOException | IndexOutOfBoundsException e) {
      // The second is how the parser meets the end of text that was cut short.
      String why = e instanceof IOException ? e.getMessage() : "it ends too soon.";
      throw new IllegalArgumentException(
          "Expected an object, or SNBT such as {Health:40f}: " + why, e);
    }
  }
}
