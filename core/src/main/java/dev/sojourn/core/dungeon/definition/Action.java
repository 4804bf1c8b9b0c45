package dev.sojourn.core.dungeon.definition;

import dev.sojourn.core.encounter.Wave;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Optional;

/** One thing that a script does. */
public sealed interface Action {
  /** Starts waves of mobs. The name is what a {@link Trigger.HazardCleared} waits for. */
  record SpawnHazard(Optional<String> name, Aim aim, List<Wave> waves) implements Action {
    public SpawnHazard {
      waves = List.copyOf(waves);
    }
  }

  record SpawnReturnPortal(Aim aim) implements Action {}

  /** Starts the extraction, at whose end the run is completed. */
  record Complete(int delayTicks) implements Action {}

  record OfferPowerup() implements Action {}

  record UnlockGate(Aim aim) implements Action {}

  record Tell(Message message) implements Action {}

  record Pay(Reward reward) implements Action {}
}
