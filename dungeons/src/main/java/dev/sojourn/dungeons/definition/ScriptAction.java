package dev.sojourn.dungeons.definition;

import dev.sojourn.gameplay.encounter.MobWave;
import dev.sojourn.gameplay.encounter.WaveScaling;
import dev.sojourn.gameplay.reward.RewardDefinition;
import dev.sojourn.platform.Message;
import java.util.List;
import java.util.Optional;
import net.kyori.adventure.sound.Sound;

/** One thing that a script does. */
public sealed interface ScriptAction {
  /** Starts waves of mobs. The name is what a {@link ScriptTrigger.HazardCleared} waits for. */
  record SpawnHazard(
      Optional<String> name, ActionTarget target, List<MobWave> waves, WaveScaling scaling)
      implements ScriptAction {
    public SpawnHazard {
      waves = List.copyOf(waves);
    }
  }

  record SpawnReturnPortal(ActionTarget target) implements ScriptAction {}

  /** Starts the extraction. The run is completed when the extraction ends. */
  record CompleteRun(int delayTicks) implements ScriptAction {}

  record OfferPowerup() implements ScriptAction {}

  record UnlockGate(ActionTarget target) implements ScriptAction {}

  record SendMessage(ActionRecipients recipients, Message message) implements ScriptAction {}

  record GiveReward(ActionRecipients recipients, RewardDefinition rewardDefinition)
      implements ScriptAction {}

  /** Sets the place where dead members respawn. */
  record SetCheckpoint(ActionTarget target) implements ScriptAction {}

  /** Raises a signal. The scripts that wait for it run after the current one. */
  record RaiseSignal(String name) implements ScriptAction {}

  record Teleport(ActionRecipients recipients, ActionTarget target) implements ScriptAction {}

  /** Gives a status effect. Its level counts from 1. */
  record GiveEffect(ActionRecipients recipients, String effect, int level, int ticks)
      implements ScriptAction {}

  record PlaySound(ActionRecipients recipients, Sound sound) implements ScriptAction {}

  record ShowTitle(ActionRecipients recipients, Message title, Optional<Message> subtitle)
      implements ScriptAction {}
}
