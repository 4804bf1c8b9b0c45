package dev.sojourn.core.site.survey;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Worlds;
import dev.sojourn.core.site.relic.Knowledge;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.util.Set;

/**
 * Early discovery: brushing a suspicious block gives each player its clue once. It never writes the
 * ledger.
 */
public final class Clues {
  private static final Set<String> SUSPICIOUS =
      Set.of("minecraft:suspicious_sand", "minecraft:suspicious_gravel");
  private static final int POINTS = 2;

  /** The messages {@code site.clue.lore.0} and up. */
  private static final int FRAGMENTS = 6;

  private final Worlds worlds;
  private final Journal journal;
  private final Knowledge knowledge;
  private final Locator locator;

  public Clues(Worlds worlds, Journal journal, Knowledge knowledge, Locator locator) {
    this.worlds = worlds;
    this.journal = journal;
    this.knowledge = knowledge;
    this.locator = locator;
  }

  public boolean isSuspicious(String dimension, BlockPos block) {
    return worlds
        .find(dimension)
        .flatMap(world -> world.chunk(block.chunk()))
        .filter(chunk -> SUSPICIOUS.contains(chunk.block(block.x(), block.y(), block.z()).id()))
        .isPresent();
  }

  public void brush(Player player, BlockPos block) {
    String lesson = "clue/" + player.location().world() + "/" + block;
    if (knowledge.hasLearned(player, lesson)) {
      player.tell(Message.of("site.clue.known"));
    } else if (!journal.isAccepting()) {
      player.tell(Journal.UNAVAILABLE);
    } else {
      Message lore = Message.of("site.clue.lore." + Math.floorMod(lesson.hashCode(), FRAGMENTS));
      Commit commit = journal.begin();
      knowledge.teach(commit, player.id(), lesson, POINTS);
      commit
          .then(() -> {
            if (player.isOnline()) {
              player.tell(Message.of("site.clue.found").with("lore", lore).with("points", POINTS));
              locator.locate(player);
            }
          })
          .submit();
    }
  }
}
