package dev.sojourn.core.loot;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** The game's number provider. */
sealed interface Amount {
  double LIMIT = 1_000_000;

  double decimal(RandomGenerator random);

  default int whole(RandomGenerator random) {
    return (int) Math.round(decimal(random));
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

  /** A sum, a product or the like. Where a whole number is wanted, each of its inputs is whole. */
  record Combined(List<Amount> inputs, DoubleBinaryOperator operator) implements Amount {
    @Override
    public double decimal(RandomGenerator random) {
      return combine(input -> input.decimal(random));
    }

    @Override
    public int whole(RandomGenerator random) {
      return (int) combine(input -> input.whole(random));
    }

    private double combine(ToDoubleFunction<Amount> value) {
      double result = inputs.stream().mapToDouble(value).reduce(operator).orElse(0);
      return Double.isFinite(result) ? Math.clamp(result, -LIMIT, LIMIT) : 0;
    }
  }

  /** Another provider, which is chosen anew each time. */
  record Chosen(Function<RandomGenerator, Amount> choice) implements Amount {
    @Override
    public double decimal(RandomGenerator random) {
      return choice.apply(random).decimal(random);
    }

    @Override
    public int whole(RandomGenerator random) {
      return choice.apply(random).whole(random);
    }
  }
}
