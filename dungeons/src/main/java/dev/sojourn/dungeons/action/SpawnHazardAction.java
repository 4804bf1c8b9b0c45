package dev.sojourn.dungeons.action;

import dev.sojourn.dungeons.definition.ActionTarget;
import dev.sojourn.dungeons.definition.DungeonReadContext;
import dev.sojourn.dungeons.state.ActiveHazard;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.Inline;
import dev.sojourn.formats.document.Bind.Name;
import dev.sojourn.formats.document.Bind.Size;
import dev.sojourn.formats.document.ConfigNode;
import dev.sojourn.formats.document.RecordBinder;
import dev.sojourn.formats.document.RecordBinder.Checked;
import dev.sojourn.gameplay.action.ScriptNames;
import dev.sojourn.gameplay.encounter.EncounterState;
import dev.sojourn.gameplay.encounter.MobWave;
import dev.sojourn.gameplay.encounter.WaveScaling;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

@Name("spawn_hazard")
@Doc("Starts waves of mobs.")
public record SpawnHazardAction(
    @Doc("What hazard_cleared calls it. Default: the marker's name.") Optional<String> name,
    @Inline ActionTarget target,
    @Doc("One after another.") @Size(min = 1) List<MobWave> waves,
    WaveScaling.Overrides scaling)
    implements DungeonAction, Checked {
  private static final Logger LOG = LoggerFactory.getLogger(SpawnHazardAction.class);
  private static final Pattern FIRING_COUNT = Pattern.compile("/\\d+(?=/\\d+$)");

  /**
   * The limit per action. Otherwise a repeating script could fill the server with mobs while a
   * player idles.
   */
  private static final int MAX_LIVE = 32;

  public SpawnHazardAction {
    name = name.or(target::marker);
  }

  @Override
  public void check(ConfigNode section, RecordBinder binder) {
    name.ifPresent(own -> binder.get(ScriptNames.class).declare(DungeonReadContext.HAZARD, own));
  }

  @Override
  public void run(DungeonActionContext context) {
    context.place(target).ifPresent(anchor -> start(context, anchor));
  }

  private void start(DungeonActionContext context, BlockPos anchor) {
    String action = inAnyFiring(context.id());
    long live =
        context.progress().hazards().keySet().stream()
            .filter(id -> inAnyFiring(id).equals(action))
            .count();
    if (live >= MAX_LIVE) {
      return;
    } else if (live == MAX_LIVE - 1) {
      LOG.warn(
          "The action {} of {} has {} fights going, and starts no more until one is won",
          context.id(),
          context.dungeon().id(),
          MAX_LIVE);
    }
    List<MobWave> scaled =
        scaling.over(context.dungeon().scaling()).apply(waves, context.membersOnline());
    EncounterState fight = EncounterState.initial(context.world(), anchor, scaled);
    context.updateProgress(run -> run.withHazard(context.id(), new ActiveHazard(name, fight)));
  }

  private static String inAnyFiring(String actionId) {
    return FIRING_COUNT.matcher(actionId).replaceFirst("");
  }
}
