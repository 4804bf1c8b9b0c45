package dev.sojourn.core.stage;

import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.Ids;
import java.util.Optional;

/**
 * A mob to be spawned.
 *
 * @param type such as {@code minecraft:zombie}
 * @param name shown over its head, in place of any in {@code nbt}
 * @param nbt the game's entity data as SNBT, of which the name, health, attributes and equipment
 *     are used
 */
public record MobSpec(String type, Optional<Message> name, String nbt) {
  public MobSpec {
    type = Ids.full(type);
  }

  public static MobSpec of(String type) {
    return new MobSpec(type, Optional.empty(), "{}");
  }
}
