package dev.sojourn.gameplay.loot;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** The game's number provider. */
sealed interface NumberProvider {
  double LIMIT = 1_000_000;

  double nextDouble(RandomGenerator random);

  default int nextInt(RandomGenerator random) {
    return (int) Math.round(nextDouble(random));
  }

  record Constant(double value) implements NumberProvider {
    @Override
    public double nextDouble(RandomGenerator random) {
      return value;
    }
  }

  record Uniform(NumberProvider min, NumberProvider max) implements NumberProvider {
    @Override
    public double nextDouble(RandomGenerator random) {
      double low = min.nextDouble(random);
      double high = max.nextDouble(random);
      return low < high ? random.nextDouble(low, high) : low;
    }

    /** Both ends are as likely as any number between them. */
    @Override
    public int nextInt(RandomGenerator random) {
      int low = min.nextInt(random);
      int high = max.nextInt(random);
      return low < high ? random.nextInt(low, high + 1) : low;
    }
  }

  record Binomial(NumberProvider trials, NumberProvider chance) implements NumberProvider {
    private static final int MAX_TRIALS = 1024;

    @Override
    public double nextDouble(RandomGenerator random) {
      double each = chance.nextDouble(random);
      int count = Math.clamp(trials.nextInt(random), 0, MAX_TRIALS);
      return (double) random.doubles(count).filter(drawn -> drawn < each).count();
    }
  }

  /** A sum, a product or the like. Where a whole number is wanted, each of its inputs is whole. */
  record Combined(List<NumberProvider> inputs, DoubleBinaryOperator operator)
      implements NumberProvider {
    @Override
    public double nextDouble(RandomGenerator random) {
      return combine(input -> input.nextDouble(random));
    }

    @Override
    public int nextInt(RandomGenerator random) {
      return (int) combine(input -> input.nextInt(random));
    }

    private double combine(ToDoubleFunction<NumberProvider> value) {
      double result = inputs.stream().mapToDouble(value).reduce(operator).orElse(0);
      return Double.isFinite(result) ? Math.clamp(result, -LIMIT, LIMIT) : 0;
    }
  }

  /** Another provider, which is chosen anew each time. */
  record Chosen(Function<RandomGenerator, NumberProvider> choice) implements NumberProvider {
    @Override
    public double nextDouble(RandomGenerator random) {
      return choice.apply(random).nextDouble(random);
    }

    @Override
    public int nextInt(RandomGenerator random) {
      return choice.apply(random).nextInt(random);
    }
  }
}
