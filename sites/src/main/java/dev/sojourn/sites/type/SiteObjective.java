package dev.sojourn.sites.type;

import dev.sojourn.formats.document.Bind.Default;
import dev.sojourn.formats.document.Bind.Doc;
import dev.sojourn.formats.document.Bind.DurationRange;
import dev.sojourn.formats.document.Bind.Name;
import dev.sojourn.formats.document.Bind.OnlyWhen;
import dev.sojourn.formats.document.Bind.Range;
import dev.sojourn.formats.document.Bind.Size;
import dev.sojourn.gameplay.encounter.MobWave;
import java.util.List;

/**
 * One step of a site: some nodes of one kind, to be done in any order. Steps follow one another.
 */
public record SiteObjective(
    @Doc("What is done at each node.") Kind kind,
    @Doc("How many, in any order.") @Range(min = 1, max = 8) @Default("1") int nodes,
    @Doc("For one member to channel, brush or lift at one node.")
        @Name("work")
        @DurationRange(min = "1s")
        @Default("10s")
        int workTicks,
    @Doc("Stability that each node gives back.") @Range(min = 0, max = 1_000_000) @Default("5")
        double restores,
    @Doc("The mobs to defeat at each warden node.")
        @Name("waves")
        @OnlyWhen(key = "kind", is = "warden")
        @Size(min = 1)
        List<MobWave> wardens) {
  /** What is to be done at a node. */
  public enum Kind {
    CHANNEL,
    EXCAVATE,
    WARDEN,
    CARRY
  }
}
