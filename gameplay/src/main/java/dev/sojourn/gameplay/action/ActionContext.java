package dev.sojourn.gameplay.action;

import dev.sojourn.gameplay.reward.RewardDefinition;
import dev.sojourn.platform.Player;
import java.util.function.Consumer;

/**
 * What an action can do wherever its script runs. All that one script does is stored in one commit.
 */
public interface ActionContext {
  /** Once the commit is durable, does this for each recipient who is online. */
  void afterCommit(ActionRecipients to, Consumer<Player> effect);

  /** Once the commit is durable, gives a status effect. Its level counts from 1. */
  void giveEffect(ActionRecipients to, String effect, int level, int ticks);

  /** Pays each recipient in the commit. */
  void pay(ActionRecipients to, RewardDefinition reward);

  /** Has the scripts that wait for this signal run after the current one. */
  void raiseSignal(String name);
}
