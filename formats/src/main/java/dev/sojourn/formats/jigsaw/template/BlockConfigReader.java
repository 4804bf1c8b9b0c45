package dev.sojourn.formats.jigsaw.template;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.LegacyIdUpgrader;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.NameMatcher;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.ByteBinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.DoubleBinaryTag;
import net.kyori.adventure.nbt.IntBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.LongBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import net.kyori.adventure.nbt.TagStringIO;

/** Block states and NBT as they are written in JSON and YAML. */
public final class BlockConfigReader {
  private BlockConfigReader() {}

  /** {@code oak_stairs[facing=east]}, {@code {Name, Properties}} or {@code {id, properties}}. */
  public static BlockState state(ConfigNode node) {
    if (!node.isSection()) {
      return node.string().map(BlockConfigReader::parse).required();
    }
    ConfigNode name = node.getEither("Name", "id");
    Map<String, String> properties =
        node.get("properties")
            .map((key, value) -> value.string().required())
            .or(new LinkedHashMap<>());
    return LegacyIdUpgrader.current(new BlockState(name.id().required(), properties));
  }

  /**
   * The command form, in any letter case, brought up to date.
   *
   * @throws IllegalArgumentException if the text is not of that form
   */
  public static BlockState parse(String text) {
    BlockState typed = BlockState.parse(text.toLowerCase(Locale.ROOT));
    String id =
        NameMatcher.id(typed.id(), "minecraft")
            .orElseThrow(
                () -> new IllegalArgumentException(NameMatcher.quote(text) + " is no block."));
    return LegacyIdUpgrader.current(new BlockState(id, typed.properties()));
  }

  /** SNBT text, or a section of plain values. */
  public static Optional<CompoundBinaryTag> data(ConfigNode node) {
    return node.raw().map(BlockConfigReader::compound).optional();
  }

  private static CompoundBinaryTag compound(Object value) {
    try {
      BinaryTag tag =
          value instanceof String text ? TagStringIO.tagStringIO().asCompound(text) : tag(value);
      if (tag instanceof CompoundBinaryTag compound) {
        return compound;
      }
      throw new IllegalArgumentException("Expected NBT, such as {CustomName: \"Keeper\"}.");
    } catch (IOException e) {
      throw new IllegalArgumentException("This is not sound SNBT: " + e.getMessage(), e);
    } catch (IndexOutOfBoundsException e) {
      // The parser throws this for truncated text.
      throw new IllegalArgumentException("This is not sound SNBT: it ends too soon.", e);
    }
  }

  private static BinaryTag tag(Object value) {
    return switch (value) {
      case Map<?, ?> section -> {
        CompoundBinaryTag.Builder compound = CompoundBinaryTag.builder();
        section.forEach((key, item) -> compound.put(String.valueOf(key), tag(item)));
        yield compound.build();
      }
      case List<?> items -> ListBinaryTag.from(items.stream().map(BlockConfigReader::tag).toList());
      case Boolean flag -> flag ? ByteBinaryTag.ONE : ByteBinaryTag.ZERO;
      case Integer number -> IntBinaryTag.intBinaryTag(number);
      case Long number -> LongBinaryTag.longBinaryTag(number);
      case Double number -> DoubleBinaryTag.doubleBinaryTag(number);
      default -> StringBinaryTag.stringBinaryTag(value.toString());
    };
  }
}
