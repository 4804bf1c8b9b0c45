package dev.sojourn.dungeons.definition;

/** When a script that has already run may run again in the same dungeon run. */
public sealed interface ScriptReplayMode {
  boolean allowsAfter(long ticks);

  record OncePerRun() implements ScriptReplayMode {
    @Override
    public boolean allowsAfter(long ticks) {
      return false;
    }
  }

  record Cooldown(int length) implements ScriptReplayMode {
    @Override
    public boolean allowsAfter(long ticks) {
      return ticks >= length;
    }
  }

  record Repeatable() implements ScriptReplayMode {
    @Override
    public boolean allowsAfter(long ticks) {
      return true;
    }
  }
}
