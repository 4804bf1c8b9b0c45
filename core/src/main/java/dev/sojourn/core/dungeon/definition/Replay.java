package dev.sojourn.core.dungeon.definition;

/** When a script that has already run may run again in the same dungeon run. */
public sealed interface Replay {
  boolean allowsAfter(long ticks);

  record OncePerSession() implements Replay {
    @Override
    public boolean allowsAfter(long ticks) {
      return false;
    }
  }

  record Cooldown(int length) implements Replay {
    @Override
    public boolean allowsAfter(long ticks) {
      return ticks >= length;
    }
  }

  record Repeatable() implements Replay {
    @Override
    public boolean allowsAfter(long ticks) {
      return true;
    }
  }
}
