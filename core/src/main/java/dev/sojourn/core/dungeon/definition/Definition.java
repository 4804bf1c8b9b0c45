package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.dungeon.powerup.PowerupPool;
import dev.sojourn.core.text.Message;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;

/**
 * A dungeon as its author describes it.
 *
 * @param timeLimit in ticks; present exactly when it is timed
 * @param abandonAfter how long a run waits with nobody online, in game time
 * @param scripts by id, in the order in which they run
 */
public record Definition(
    String id,
    Message title,
    Difficulty difficulty,
    Set<Mode> modes,
    TeamPolicy teamPolicy,
    Admission admission,
    Optional<Integer> timeLimit,
    Duration abandonAfter,
    LayoutSpec layout,
    SequencedMap<String, Script> scripts,
    PowerupPool powerups,
    Terms terms,
    Credit credit) {

  public Definition {
    modes = Set.copyOf(modes);
    scripts = Collections.unmodifiableSequencedMap(new LinkedHashMap<>(scripts));
  }

  /** Whether a party is asked to come along, and is kept together. */
  public boolean admitsParties() {
    return admission == Admission.PARTY && teamPolicy != TeamPolicy.SOLO;
  }

  /** Whether one gateway has many runs, and anyone may join any that has room. */
  public boolean isOpenToStrangers() {
    return admission == Admission.PARTY && teamPolicy == TeamPolicy.OPEN;
  }

  public boolean has(Mode mode) {
    return modes.contains(mode);
  }
}
