package dev.sojourn.core.stage;

import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import java.util.Optional;

/**
 * A mob to be spawned.
 *
 * @param type such as {@code minecraft:zombie}
 * @param name shown over its head, in place of any in {@code nbt}
 * @param nbt the game's entity data as SNBT, of which the name, health, attributes, equipment and a
 *     slime's size are used
 * @param vigour multiplies the health that it would have otherwise
 */
public record MobSpec(String type, Optional<Message> name, String nbt, double vigour) {
  public MobSpec {
    type = Ids.full(type);
  }

  public MobSpec(String type, Optional<Message> name, String nbt) {
    this(type, name, nbt, 1);
  }

  public static MobSpec of(String type) {
    return new MobSpec(type, Optional.empty(), "{}");
  }

  public MobSpec strengthened(double factor) {
    return new MobSpec(type, name, nbt, vigour * factor);
  }
}
