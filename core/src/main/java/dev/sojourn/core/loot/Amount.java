package dev.sojourn.core.loot;

import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.document.Names;
import dev.sojourn.formats.document.Node;
import java.util.random.RandomGenerator;

/** The game's number provider. */
sealed interface Amount {
  double LIMIT = 1_000_000;

  double decimal(RandomGenerator random);

  default int whole(RandomGenerator random) {
    return (int) Math.round(decimal(random));
  }

  /** A number, a {@code min} and a {@code max}, or a provider with a {@code type}. */
  static Amount read(Node node) {
    if (!node.isSection()) {
      return new Constant(node.decimal(-LIMIT, LIMIT).required());
    }
    String type = Ids.brief(node.get("type").id().or("minecraft:uniform"));
    return switch (type) {
      case "constant" -> read(node.get("value"));
      case "uniform" -> new Uniform(read(node.get("min")), read(node.get("max")));
      case "binomial" -> new Binomial(read(node.get("n")), read(node.get("p")));
      default -> {
        node.warn("The number provider " + Names.quote(type) + " is not supported. Using 1.");
        yield new Constant(1);
      }
    };
  }

  record Constant(double value) implements Amount {
    @Override
    public double decimal(RandomGenerator random) {
      return value;
    }
  }

  record Uniform(Amount min, Amount max) implements Amount {
    @Override
    public double decimal(RandomGenerator random) {
      double low = min.decimal(random);
      double high = max.decimal(random);
      return low < high ? random.nextDouble(low, high) : low;
    }

    /** Both ends are as likely as any number between them. */
    @Override
    public int whole(RandomGenerator random) {
      int low = min.whole(random);
      int high = max.whole(random);
      return low < high ? random.nextInt(low, high + 1) : low;
    }
  }

  record Binomial(Amount trials, Amount chance) implements Amount {
    private static final int MAX_TRIALS = 1024;

    @Override
    public double decimal(RandomGenerator random) {
      double each = chance.decimal(random);
      int count = Math.clamp(trials.whole(random), 0, MAX_TRIALS);
      return (double) random.doubles(count).filter(drawn -> drawn < each).count();
    }
  }
}
