package dev.sojourn.common.safety;

import dev.sojourn.formats.block.BlockState;
import java.util.regex.Pattern;

/** A set of the game's own blocks, written as names in which {@code *} stands for any text. */
final class BlockNamePatterns {
  private final Pattern ids;

  BlockNamePatterns(String names) {
    String choices = names.strip().replaceAll("\\s+", "|").replace("*", "[a-z_]*");
    this.ids = Pattern.compile("minecraft:(?:" + choices + ")");
  }

  boolean has(BlockState state) {
    return ids.matcher(state.id()).matches();
  }

  @Override
  public String toString() {
    return ids.pattern();
  }
}
