package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.encounter.Scaling;
import dev.sojourn.core.encounter.Wave;
import dev.sojourn.core.reward.Prize;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Optional;
import net.kyori.adventure.sound.Sound;

/** One thing that a script does. */
public sealed interface Action {
  /** Starts waves of mobs. The name is what a {@link Trigger.HazardCleared} waits for. */
  record SpawnHazard(Optional<String> name, Aim aim, List<Wave> waves, Scaling scaling)
      implements Action {
    public SpawnHazard {
      waves = List.copyOf(waves);
    }
  }

  record SpawnReturnPortal(Aim aim) implements Action {}

  /** Starts the extraction. The run is completed when the extraction ends. */
  record Complete(int delayTicks) implements Action {}

  record OfferPowerup() implements Action {}

  record UnlockGate(Aim aim) implements Action {}

  record Tell(Whom whom, Message message) implements Action {}

  record Pay(Whom whom, Prize prize) implements Action {}

  /** Sets the place where dead members respawn. */
  record Checkpoint(Aim aim) implements Action {}

  /** Raises a signal. The scripts that wait for it run after the current one. */
  record Signal(String name) implements Action {}

  record Teleport(Whom whom, Aim aim) implements Action {}

  /** Gives a status effect. Its level counts from 1. */
  record Affect(Whom whom, String effect, int level, int ticks) implements Action {}

  record PlaySound(Whom whom, Sound sound) implements Action {}

  record ShowTitle(Whom whom, Message title, Optional<Message> subtitle) implements Action {}
}
