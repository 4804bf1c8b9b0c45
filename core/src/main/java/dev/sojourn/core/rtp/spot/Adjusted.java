package dev.sojourn.core.rtp.spot;

import dev.sojourn.api.teleport.VerticalAdjustor;
import dev.sojourn.core.ground.Cause;
import dev.sojourn.core.ground.Footing;
import dev.sojourn.core.ground.SafetyRule;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** Searches at the height that a vertical adjustor proposes, and checks it with the safety rule. */
public final class Adjusted implements Vertical {
  /** The config's name for {@link #fixedAt}. */
  public static final String FIXED = "fixed";

  private static final int COLUMNS = 256;

  private final String name;
  private final VerticalAdjustor adjustor;
  private final Faults faults;

  public Adjusted(String name, VerticalAdjustor adjustor) {
    this.name = name;
    this.adjustor = adjustor;
    this.faults = new Faults("The vertical adjustor " + name);
  }

  /** With the feet at one height, as on a skyblock world. */
  public static Vertical fixedAt(int y) {
    return new Adjusted(FIXED + " " + y, column -> OptionalInt.of(y));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Footing find(SafetyRule rule, ChunkView chunk, int start, Predicate<Footing.Safe> filter) {
    Cause cause = Cause.NO_FLOOR;
    for (int tried = 0; tried < COLUMNS; tried++) {
      int index = (start + tried) & (COLUMNS - 1);
      int x = chunk.pos().minBlockX() + index % 16;
      int z = chunk.pos().minBlockZ() + index / 16;
      OptionalInt y = propose(new Blocks(chunk, x, z));
      if (y.isPresent()
          && rule.judge(chunk, new BlockPos(x, y.getAsInt(), z)) instanceof Footing.Safe safe) {
        if (filter.test(safe)) {
          return safe;
        }
        cause = Cause.FILTERED;
      }
    }
    return new Footing.Rejected(cause);
  }

  @Override
  public Footing judge(SafetyRule rule, ChunkView chunk, BlockPos feet) {
    return rule.judge(chunk, feet);
  }

  private OptionalInt propose(Blocks column) {
    try {
      return Objects.requireNonNull(adjustor.feetY(column));
    } catch (Throwable fault) {
      faults.report(fault);
      throw new Failed();
    }
  }

  /** Abandons a search, so that a failing adjustor does not get the chunk marked as bad. */
  static final class Failed extends RuntimeException {}

  private record Blocks(ChunkView chunk, int x, int z) implements VerticalAdjustor.Column {
    @Override
    public int minY() {
      return chunk.minY();
    }

    @Override
    public int maxY() {
      return chunk.maxY();
    }

    @Override
    public String block(int y) {
      return chunk.block(x, y, z).id();
    }
  }
}
