package dev.sojourn.rtp.spot;

import dev.sojourn.api.teleport.VerticalAdjustor;
import dev.sojourn.common.safety.SafetyResult;
import dev.sojourn.common.safety.SpotSafetyRule;
import dev.sojourn.common.safety.UnsafeCause;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkView;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Predicate;

/** Searches at the height that a vertical adjustor proposes, and checks it with the safety rule. */
public final class AdjustorVerticalSearch implements VerticalSearch {
  /** The config's name for {@link #fixedAt}. */
  public static final String FIXED = "fixed";

  private static final int COLUMNS = 256;

  private final String name;
  private final VerticalAdjustor adjustor;
  private final AddOnFailureLogger failureLogger;

  public AdjustorVerticalSearch(String name, VerticalAdjustor adjustor) {
    this.name = name;
    this.adjustor = adjustor;
    this.failureLogger = new AddOnFailureLogger("The vertical adjustor " + name);
  }

  /** With the feet at one height, as on a skyblock world. */
  public static VerticalSearch fixedAt(int y) {
    return new AdjustorVerticalSearch(FIXED + " " + y, column -> OptionalInt.of(y));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public SafetyResult find(
      SpotSafetyRule rule, ChunkView chunk, int start, Predicate<SafetyResult.Safe> filter) {
    UnsafeCause cause = UnsafeCause.NO_FLOOR;
    for (int tried = 0; tried < COLUMNS; tried++) {
      int index = (start + tried) & (COLUMNS - 1);
      int x = chunk.pos().minBlockX() + index % 16;
      int z = chunk.pos().minBlockZ() + index / 16;
      OptionalInt y = propose(new ChunkColumn(chunk, x, z));
      if (y.isPresent()
          && rule.judge(chunk, new BlockPos(x, y.getAsInt(), z))
              instanceof SafetyResult.Safe safe) {
        if (filter.test(safe)) {
          return safe;
        }
        cause = UnsafeCause.FILTERED;
      }
    }
    return new SafetyResult.Rejected(cause);
  }

  @Override
  public SafetyResult judge(SpotSafetyRule rule, ChunkView chunk, BlockPos feet) {
    return rule.judge(chunk, feet);
  }

  private OptionalInt propose(ChunkColumn column) {
    try {
      return Objects.requireNonNull(adjustor.feetY(column));
    } catch (Throwable fault) {
      failureLogger.report(fault);
      throw new AdjustorFailedException();
    }
  }

  /** Abandons a search, so that a failing adjustor does not get the chunk marked as bad. */
  static final class AdjustorFailedException extends RuntimeException {}

  private record ChunkColumn(ChunkView chunk, int x, int z) implements VerticalAdjustor.Column {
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
