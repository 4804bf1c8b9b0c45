package dev.sojourn.gameplay.action;

import dev.sojourn.formats.document.Bind.TypeKey;
import java.util.List;

/**
 * One thing that a script does: a record that holds the action's fields, checks and behaviour. It
 * acts only through its context, so the same code runs on a server and in {@code simulate}.
 */
@TypeKey(orElse = "spawn_hazard")
public interface ScriptAction {
  /** The actions that need no dungeon. */
  List<Class<? extends ScriptAction>> TYPES =
      List.of(
          MessageAction.class,
          TitleAction.class,
          SoundAction.class,
          EffectAction.class,
          RewardAction.class,
          SignalAction.class);

  void run(ActionContext context);
}
